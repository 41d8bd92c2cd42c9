// The one file that includes CLI11.
//
// The first argument picks the command, and each command has its own flat set of options. Values
// and file names are taken from CLI11 as plain text: version 2.1 would read 010 as 8, and split a
// file named [a,b].
#include "donut/cli/options.hpp"

#include "donut/cli/help.hpp"
#include "donut/cli/system.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <map>
#include <utility>

namespace donut {
namespace {

InputError usage_error(const Topic& topic, std::string message) {
    const std::string help = topic.name.empty() ? "--help" : fmt::format("help {}", topic.name);
    return InputError({std::move(message)},
                      {{fmt::format("usage: {}; see 'donut {}'", topic.usage, help)}});
}

/// One command's options: declared to CLI11, and listed for its help.
struct Flags {
    const Topic& topic;
    CLI::App app{};
    std::vector<std::string> names = {};
    std::string listing = {};

    void list(const std::string& flag, std::string_view value, std::string_view help) {
        const std::size_t dashes = flag.find("--");
        names.push_back(flag.substr(dashes));
        listing += fmt::format("  {:4}{:16}{}\n", flag.substr(0, dashes),
                               fmt::format("{} {}", names.back(), value), help);
    }

    void toggle(const std::string& flag, bool& target, std::string_view help) {
        list(flag, "", help);
        app.add_flag(flag, target);
    }

    /// `take` returns false for a value that is not what `expected` describes.
    void value(const std::string& flag, std::string_view value, std::string_view help,
               const std::string& expected, const std::function<bool(const std::string&)>& take) {
        list(flag, value, help);
        app.add_option_function<std::string>(
               flag,
               [this, take, expected, name = names.back()](const std::string& text) {
                   if (!take(text)) {
                       throw usage_error(
                           topic, fmt::format("{} takes {}, not '{}'", name, expected, text));
                   }
               })
            ->type_name(std::string(value))
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    }
};

template <class Number>
std::optional<Number> to_number(const std::string& text) {
    Number number{};
    const char* const last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, number);
    return error == std::errc{} && end == last && !text.starts_with('-') ? std::optional(number)
                                                                         : std::nullopt;
}

template <class Number>
void declare_whole_number(Flags& flags, const std::string& flag, std::string_view help,
                          std::optional<Number>& target) {
    flags.value(flag, "N", help,
                fmt::format("a whole number from 0 to {}", std::numeric_limits<Number>::max()),
                [&](const std::string& text) {
                    target = to_number<Number>(text);
                    return target.has_value();
                });
}

void declare_part(Flags& flags, std::string_view help, Options& options) {
    flags.value("-p,--part", "1|2", help, "1 or 2", [&](const std::string& text) {
        options.part = text == "1" ? Part::one : Part::two;
        return text == "1" || text == "2";
    });
}

void declare_generate(Flags& flags, Options& options) {
    Request& request = options.request;
    declare_whole_number(flags, "--seed", "decides the maze (default: pick one, and report it)",
                         options.seed);
    declare_whole_number(flags, "--size",
                         "width and height, rounded up to odd (default 121, more if needed)",
                         request.size);
    declare_whole_number(flags, "--portals", "0 to 674 (default 27)", request.portals);
    flags.value("--loops", "SHARE", "the share of spare walls to open, 0 to 1 (default 0)",
                "a share from 0 to 1", [&](const std::string& text) {
                    request.loops = to_number<double>(text);
                    return request.loops && *request.loops <= 1;
                });
    std::vector<std::string_view> traps;
    for (const Mistake& mistake : mistakes()) {
        if (mistake.trap != Trap::none) {
            traps.push_back(mistake.name);
        }
    }
    flags.value("--trap", "NAME", "a small maze on which this mistake gives a wrong answer",
                fmt::format("one of {}", fmt::join(traps, ", ")), [&](const std::string& text) {
                    const auto found = std::ranges::find(mistakes(), text, &Mistake::name);
                    options.trap =
                        found != mistakes().end() && found->trap != Trap::none ? &*found : nullptr;
                    return options.trap != nullptr;
                });
}

void declare(Flags& flags, Options& options) {
    const Command command = options.command;
    if (command == Command::generate) {
        declare_generate(flags, options);
    } else if (command == Command::draw || command == Command::graph) {
        declare_part(flags, "the part whose route is shown (default 1)", options);
    } else {
        declare_part(flags,
                     command == Command::why ? "the part that ANSWER is for (required)"
                                             : "this part alone",
                     options);
        flags.toggle("--json", options.json, "print JSON, one object to a line");
    }
    if (command == Command::solve) {
        flags.toggle("--stats", options.stats, "report sizes and times on standard error");
    } else if (command == Command::draw) {
        flags.toggle("--svg", options.svg, "write an SVG image");
        declare_whole_number(flags, "--level", "show this level alone; implies -p 2",
                             options.level);
    }
    flags.value("--color", "WHEN", "auto, always or never; auto honours NO_COLOR",
                "auto, always or never", [&](const std::string& text) {
                    const std::map<std::string, When> choices{{"auto", When::automatic},
                                                              {"always", When::always},
                                                              {"never", When::never}};
                    options.color = choices.contains(text) ? choices.at(text) : When::automatic;
                    return choices.contains(text);
                });
}

InputError unknown_option(const Flags& flags, const std::string& word) {
    for (const Topic& other : topics()) {
        Options unused;
        unused.command = other.command;
        Flags theirs{other};
        declare(theirs, unused);
        if (std::ranges::count(theirs.names, word) > 0) {
            return usage_error(flags.topic, fmt::format("{} goes with 'donut {}'", word,
                                                        other.name.empty() ? "FILE" : other.name));
        }
    }
    return usage_error(flags.topic,
                       fmt::format("unknown option '{}'{}", word, suggestion(word, flags.names)));
}

/// The words that are not options.
std::vector<std::string> parse_flags(Flags& flags, std::span<const std::string> arguments) {
    const auto dashes = std::ranges::find(arguments, "--");
    try {
        flags.app.allow_extras()->parse(
            std::vector(std::make_reverse_iterator(dashes), arguments.rend()));
    } catch (const CLI::ParseError& error) {
        // With extra words allowed, little else can go wrong than a value missing at the end.
        const std::string& last = *(dashes - 1);
        const bool no_value = error.get_name() == "ArgumentMismatch" && last.starts_with('-');
        throw usage_error(flags.topic,
                          no_value ? fmt::format("{} needs a value", last == "-p" ? "--part" : last)
                                   : error.what());
    }
    std::vector<std::string> words = flags.app.remaining();
    for (const std::string& word : words) {
        if (word.size() > 1 && word[0] == '-' && (word[1] < '0' || word[1] > '9')) {
            throw unknown_option(flags, word.substr(0, word.find('=')));
        }
    }
    if (dashes != arguments.end()) {
        words.insert(words.end(), dashes + 1, arguments.end());
    }
    return words;
}

void check_generate(const Topic& topic, const std::vector<std::string>& words,
                    const Options& options) {
    if (!words.empty()) {
        throw usage_error(topic,
                          fmt::format("generate takes only options, not '{}'", words.front()));
    }
    const auto& [size, portals, loops] = options.request;
    if (options.trap != nullptr && (size || portals || loops)) {
        throw usage_error(topic, "--trap does not go with --size, --portals or --loops");
    }
}

void take_claim(const Topic& topic, std::vector<std::string>& words, Options& options) {
    if (words.empty()) {
        throw usage_error(topic, "why needs the answer that your solver gives");
    }
    options.claimed = to_number<Steps>(words.front());
    if (options.claimed == unreached ||
        (!options.claimed && words.front() != "none" && words.front() != "no route")) {
        throw usage_error(
            topic, fmt::format("ANSWER is a number of steps or 'none', not '{}'", words.front()));
    }
    if (!options.part) {
        throw usage_error(topic,
                          "why needs -p 1 or -p 2: a wrong part 2 is often the right part 1");
    }
    words.erase(words.begin());
}

void take_files(const Topic& topic, std::vector<std::string> words, Options& options) {
    if (options.level && std::exchange(options.part, Part::two) == Part::one) {
        throw usage_error(topic, "--level needs part 2; part 1 has no levels");
    }
    if (words.size() > 1 && options.command != Command::solve) {
        throw usage_error(topic,
                          fmt::format("{} takes one file, not {}", topic.name, words.size()));
    }
    if (words.empty() && is_terminal(stdin)) {
        throw usage_error(topic, "name a file, or pipe a maze to standard input");
    }
    options.files = words.empty() ? std::vector<std::string>{"-"} : std::move(words);
}

std::string command_suggestion(std::string_view word) {
    std::vector<std::string> names{"help", "--version"};
    for (const Topic& topic : topics().subspan(1)) {
        names.emplace_back(topic.name);
    }
    return suggestion(word, names);
}

/// Takes the command, if there is one, off the front of the arguments.
const Topic& pick_topic(std::span<const std::string>& arguments, bool for_help) {
    const Topic& solving = topics().front();
    if (arguments.empty() || arguments.front().starts_with('-')) {
        return solving;
    }
    const std::string& word = arguments.front();
    if (const Topic* topic = find_topic(word)) {
        arguments = arguments.subspan(1);
        return *topic;
    }
    const std::string meant =
        word == "solve" ? "; solving needs no command" : command_suggestion(word);
    if (for_help ? word != "help" : !meant.empty() && !file_exists(word)) {
        throw usage_error(solving,
                          fmt::format("no {} named '{}'{}",
                                      for_help ? "command" : "file or command", word, meant));
    }
    return solving;
}

} // namespace

void read_options(std::span<const std::string> arguments, Options& options) {
    const bool help_command = !arguments.empty() && arguments.front() == "help";
    arguments = arguments.subspan(help_command ? 1 : 0);
    const Topic& topic = pick_topic(arguments, help_command);
    options.command = topic.command;

    bool help = false;
    bool version = false;
    Flags flags{topic};
    flags.app.set_help_flag();
    declare(flags, options);
    flags.toggle("-h,--help", help, "print this help");
    flags.toggle("--version", version, "print the version");
    std::vector<std::string> words = parse_flags(flags, arguments);

    if (help || help_command || version) {
        options.command = Command::print;
        options.text = version ? "donut " DONUT_VERSION "\n" : help_text(topic, flags.listing);
    } else if (options.command == Command::generate) {
        check_generate(topic, words, options);
    } else {
        if (options.command == Command::why) {
            take_claim(topic, words, options);
        }
        take_files(topic, std::move(words), options);
    }
}

} // namespace donut
