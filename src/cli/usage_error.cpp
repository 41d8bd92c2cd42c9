// Puts CLI11's errors into donut's words. An error's class says what kind of slip it is, and the
// options that CLI11 has filled say which word is at fault.
#include "donut/cli/syntax.hpp"

#include "donut/cli/meanings.hpp"
#include "donut/solver/model/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace donut {
namespace {

bool takes_value(const CLI::Option& option) { return !option.get_option_text().empty(); }

/// Null unless the word is one of the command's options.
const CLI::Option* option_named(const std::string& word, const CLI::App& app) {
    return word.starts_with('-') ? app.get_option_no_throw(word) : nullptr;
}

/// "-p needs 1 or 2".
std::string what_it_needs(const CLI::Option& option) {
    const std::vector<std::string>& letters = option.get_snames();
    return fmt::format("{} needs {}", letters.empty() ? option.get_name() : '-' + letters.front(),
                       option.get_type_name());
}

/// CLI11 takes all that follows -p in one word for its value: "=2", or the "art" of -part.
std::string bad_part(const std::string& text) {
    const bool is_long_name = text.starts_with("art");
    const std::optional<int> part = part_meant_by(is_long_name ? 'p' + text : text);
    const std::string cure = part ? fmt::format("write -p {}", *part) : "write -p 1 or -p 2";
    return is_long_name ? fmt::format("unknown option '-p{}'; {}", text, cure)
                        : fmt::format("-p needs 1 or 2, not '{}'; {}", text, cure);
}

std::string bad_value(const CLI::Option& option, const std::string& text) {
    if (!takes_value(option)) {
        return fmt::format("{0} takes no value; write {0} without '={1}'", option.get_name(), text);
    }
    if (option.check_sname("p")) {
        return bad_part(text);
    }
    const bool is_all_digits = text.find_first_not_of("0123456789") == std::string::npos;
    if (option.get_option_text() == "N" && is_all_digits && !text.empty()) {
        return fmt::format("{} is too large for {}", text, option.get_name());
    }
    return fmt::format("{}, not '{}'", what_it_needs(option), text);
}

/// The commands that take an option, each as 'donut draw'.
std::vector<std::string> commands_with(const std::string& name) {
    std::vector<std::string> owners;
    for (const Command command : all_commands) {
        Options unused;
        CLI::App other;
        declare(other, command, unused);
        if (option_named(name, other) != nullptr) {
            owners.push_back('\'' + program_name(command) + '\'');
        }
    }
    return owners;
}

/// How to write the option that was meant by -P, -json, --jsno, --js or --level3. Nothing unless
/// just one option fits.
std::optional<std::string> respelled(const std::string& name, const CLI::App& app) {
    const std::string typed =
        lower_case(name.substr(std::min(name.find_first_not_of('-'), name.size())));
    std::vector<std::string> spellings;
    for (const CLI::Option* option : app.get_options(&CLI::Option::nonpositional)) {
        const std::string& known = option->get_lnames().front();
        const std::string rest = typed.starts_with(known) ? typed.substr(known.size()) : "";
        const bool ends_in_number = !rest.empty() && rest[0] >= '0' && rest[0] <= '9';
        const bool is_cut_short = typed.size() > 1 && known.starts_with(typed);
        if (ends_in_number && takes_value(*option)) {
            spellings.push_back(option->get_name() + ' ' + rest);
        } else if (option->check_sname(typed)) {
            spellings.push_back('-' + typed);
        } else if (is_cut_short || is_typo_for(typed, known)) {
            spellings.push_back(option->get_name());
        }
    }
    return spellings.size() == 1 ? std::optional(spellings.front()) : std::nullopt;
}

std::string unknown_option(const std::string& word, const CLI::App& app) {
    const std::string name = word.substr(0, word.find('='));
    const std::optional<int> part = part_meant_by(lower_case(word));
    std::string unknown = fmt::format("unknown option '{}'", name);
    if (part && option_named("-p", app) != nullptr) {
        return fmt::format("{}; write -p {}", unknown, *part);
    }
    if (const std::vector<std::string> owners = commands_with(part ? "-p" : name);
        !owners.empty()) {
        return fmt::format("{} goes with {}", name, fmt::join(owners, " or "));
    }
    if (const std::optional<std::string> spelling = respelled(name, app)) {
        return fmt::format("{}; did you mean {}?", unknown, *spelling);
    }
    if (name == "-o" || name == "--output") {
        return unknown + "; to save the output, add > and a file's name";
    }
    return unknown;
}

/// `words` are all those that are no option or value, and the last is one too many.
std::string word_too_many(const std::vector<std::string>& words, const Options& options) {
    const std::string command = program_name(options.command);
    if (options.command == Command::generate) {
        return fmt::format(
            "{} takes only options, not '{}'; to save the maze, add > and a file's name", command,
            words.front());
    }
    if (!options.solver.empty()) {
        return fmt::format("{} takes one FILE, not '{}'; put a command of several words in quotes",
                           command, fmt::join(words, "' and '"));
    }
    const std::span files = std::span(words).subspan(options.command == Command::why ? 1 : 0);
    for (const std::string& file : files) {
        if (const std::optional<int> part = part_meant_by(file); part && !file_exists(file)) {
            return fmt::format("'{}' is no file; for that part, write -p {}", file, *part);
        }
    }
    return fmt::format("{} takes one FILE, not '{}'", command, fmt::join(files, "' and '"));
}

/// An option that is given without one that it needs, or with one that it excludes.
std::string bad_pair(const CLI::App& app) {
    const auto is_given = [](const CLI::Option* option) { return option->count() > 0; };
    const std::vector<const CLI::Option*> given = app.get_options(is_given);
    for (const CLI::Option* option : given) {
        for (const CLI::Option* needed : option->get_needs()) {
            if (!is_given(needed)) {
                return fmt::format("{} needs {} {}", option->get_name(), needed->get_name(),
                                   needed->get_option_text());
            }
        }
        for (const CLI::Option* other : given) {
            if (std::ranges::count(option->get_excludes(), other) > 0) {
                return fmt::format("{} does not go with {}; leave one of them out",
                                   option->get_name(), other->get_name());
            }
        }
    }
    return "these options do not go together";
}

/// In `--solver -p 2`, CLI11 takes -p for the value. Null if no option has taken another so.
const CLI::Option* option_that_took_another(const CLI::App& app) {
    for (const CLI::Option* option : app.get_options(&CLI::Option::nonpositional)) {
        const auto is_option = [&](const std::string& value) {
            return option_named(value, app) != nullptr;
        };
        if (std::ranges::any_of(option->results(), is_option)) {
            return option;
        }
    }
    return nullptr;
}

/// A word such as `--color=` that CLI11 read as an option, and not as a value or a file.
std::optional<std::string> empty_value(const CLI::App& app, const Options& options) {
    for (const std::string& word : options.arguments) {
        const CLI::Option* option =
            word.ends_with('=') ? option_named(word.substr(0, word.size() - 1), app) : nullptr;
        if (option == nullptr || !word.starts_with("--")) {
            continue;
        }
        std::ptrdiff_t as_value = std::ranges::count(app.remaining(), word);
        for (const CLI::Option* taker : app.get_options()) {
            as_value += std::ranges::count(taker->results(), word);
        }
        if (as_value < std::ranges::count(options.arguments, word)) {
            return takes_value(*option) ? fmt::format("{} after the '='", what_it_needs(*option))
                                        : bad_value(*option, "");
        }
    }
    return std::nullopt;
}

template <class Class>
bool is(const CLI::ParseError& error) {
    return dynamic_cast<const Class*>(&error) != nullptr;
}

std::string message_for(const CLI::ParseError& error, const CLI::App& app, const Options& options) {
    // These three upset the reading of the words after them, so any other error may just follow.
    const Leftovers left = leftovers_in(app);
    if (const std::optional<std::string> message = empty_value(app, options)) {
        return *message;
    }
    if (!left.options.empty()) {
        return unknown_option(left.options.front(), app);
    }
    if (const CLI::Option* option = option_that_took_another(app)) {
        return what_it_needs(*option);
    }

    if (const auto* bad = dynamic_cast<const BadValue*>(&error)) {
        return bad_value(*bad->option, bad->text);
    }
    // CLI11 gives an option whatever word comes next, so only the last can lack its value.
    if (is<CLI::ArgumentMismatch>(error)) {
        const CLI::Option* last = option_named(options.arguments.back(), app);
        return last != nullptr ? what_it_needs(*last) : options.arguments.back() + " needs a value";
    }
    if (is<CLI::RequiresError>(error) || is<CLI::ExcludesError>(error)) {
        return bad_pair(app);
    }
    if (is<CLI::ExtrasError>(error)) {
        std::vector<std::string> words = options.files;
        words.insert(words.end(), left.files.begin(), left.files.end());
        return word_too_many(words, options);
    }
    return error.what(); // A Slip.
}

/// As in `donut -p 2 draw --svg`, where draw is read as a file.
bool has_late_command(const CLI::App& app, const Options& options) {
    std::vector<std::string> files = leftovers_in(app).files;
    files.insert(files.end(), options.files.begin(), options.files.end());
    return options.command == Command::solve &&
           std::ranges::find_first_of(files, command_names) != files.end();
}

} // namespace

void refuse_empty_values(const CLI::App& app, const Options& options) {
    if (const std::optional<std::string> message = empty_value(app, options)) {
        throw Slip(*message);
    }
}

InputError usage_error(const CLI::ParseError& error, const CLI::App& app, const Options& options) {
    InputError refusal({message_for(error, app, options)});
    if (has_late_command(app, options)) {
        refusal.notes.push_back({about_commands()});
    }
    refusal.notes.push_back({fmt::format("see '{} --help'", program_name(options.command))});
    return refusal;
}

} // namespace donut
