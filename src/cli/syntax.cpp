// Declares each command's options to CLI11, in the order in which its help lists them.
#include "donut/cli/syntax.hpp"

#include "donut/debugger/mistakes/mistakes.hpp"
#include "donut/debugger/mistakes/no_route.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <cmath>

namespace donut {
namespace {

/// Nothing unless the text is all digits, and fits.
template <class Number>
std::optional<Number> to_number(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    const bool is_whole = error == std::errc{} && end == text.end() && !text.starts_with('-');
    return is_whole ? std::optional(number) : std::nullopt;
}

/// CLI11 would also take "nan", which no range refuses, infinity and hexadecimal.
std::optional<double> to_decimal(const std::string& text) {
    if (text.empty() || text.find_first_not_of("0123456789.eE+-") != std::string::npos) {
        return std::nullopt;
    }
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    return *end == '\0' && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

/// What an option takes.
struct Takes {
    const char* name;   ///< In the help.
    std::string wanted; ///< Completes "--option needs".
    bool (*holds)(const std::string&);
};

CLI::Option* with_value(CLI::Option* option, const Takes& takes) {
    const auto check = [option, holds = takes.holds](const std::string& text) {
        return holds(text) ? std::string() : throw BadValue(option, text);
    };
    return option->option_text(takes.name)->type_name(takes.wanted)->check(check);
}

/// Left to itself, CLI11 reads 010 as 8, and -1 as a huge number.
template <class Number>
CLI::Option* add_number(CLI::App& app, const char* name, std::optional<Number>& field,
                        const char* help) {
    const auto take = [&](const std::string& text) { field = to_number<Number>(text); };
    const auto fits = [](const std::string& text) { return to_number<Number>(text).has_value(); };
    return with_value(app.add_option_function<std::string>(name, take, help),
                      {"N", "a whole number", fits});
}

/// CLI11 gives a flag the value "true", unless it has one after an equals sign.
CLI::Option* add_flag(CLI::App& app, const char* name, bool& field, const char* help) {
    CLI::Option* flag = app.add_flag(name, field, help);
    return flag->check([flag](const std::string& text) {
        return text == "true" ? std::string() : throw BadValue(flag, text);
    });
}

void add_part(CLI::App& app, Options& options, const char* help) {
    const auto is_part = [](const std::string& text) { return text == "1" || text == "2"; };
    const auto refuse_second = [](const std::string&) -> std::string {
        throw Slip("-p is given twice; write -p 1 or -p 2 once");
    };
    with_value(app.add_option("-p,--part", options.part, help), {"1|2", "1 or 2", is_part})
        ->check(CLI::Validator(refuse_second, "").application_index(1))
        ->take_all();
}

void add_json(CLI::App& app, Options& options) {
    add_flag(app, "--json", options.json, "print JSON, one object to a line");
}

/// The usage line describes these.
void add_word(CLI::App& app, Options& options, const char* name = "FILE") {
    const auto take = [&](const std::string& word) { options.files.push_back(word); };
    app.add_option_function<std::string>(name, take);
}

void declare_solve(CLI::App& app, Options& options) {
    add_part(app, options, "this part alone");
    add_json(app, options);
    add_flag(app, "--stats", options.stats, "report sizes and times on standard error");
    // A list of positionals would split a file named [a,b], so further files come as extras.
    add_word(app, options);
    app.allow_extras()->callback([&] {
        Leftovers left = leftovers_in(app);
        if (!left.options.empty()) {
            throw CLI::ExtrasError(left.options);
        }
        std::ranges::move(left.files, std::back_inserter(options.files));
    });
}

void declare_route(CLI::App& app, Options& options) {
    add_part(app, options, "this part alone");
    add_json(app, options);
    add_word(app, options);
}

void declare_draw(CLI::App& app, Options& options) {
    add_part(app, options, "the part whose route is shown (default 1)");
    add_flag(app, "--svg", options.svg, "write an SVG image to standard output");
    add_number(app, "--level", options.level, "show this level alone; implies -p 2");
    add_word(app, options);
    app.callback([&] {
        if (options.level && options.part == Part::one) {
            throw Slip("--level needs -p 2; part 1 has no levels");
        }
        options.part = options.part.value_or(options.level ? Part::two : Part::one);
    });
}

void declare_graph(CLI::App& app, Options& options) {
    add_part(app, options, "the part whose route is shown (default 1)");
    add_flag(app, "--list", options.list, "list the ports and walks instead");
    add_json(app, options);
    add_word(app, options);
    app.callback([&] {
        options.part = options.part.value_or(Part::one);
        options.list |= options.json;
    });
}

bool is_answer(const std::string& word) { return to_number<Steps>(word) || means_no_route(word); }

/// Without --solver, the first word after `why` is ANSWER.
void take_answer(Options& options) {
    std::vector<std::string>& words = options.files;
    if (words.size() > 1 && !is_answer(words[0]) && is_answer(words[1])) {
        throw Slip(fmt::format("the answer '{}' goes before FILE", words[1]));
    }
    if (words.empty() || words[0] == "-" || (!is_answer(words[0]) && file_exists(words[0]))) {
        throw Slip("why needs --solver COMMAND, or the answer that your solver gives");
    }
    if (!is_answer(words[0])) {
        throw Slip(fmt::format("ANSWER is a number of steps or 'none', not '{}'", words[0]));
    }
    const Answer steps = to_number<Steps>(words[0]);
    options.claim = words[0];
    options.claimed = steps == unreached ? std::nullopt : steps;
    words.erase(words.begin());
}

/// With --solver, that word is FILE.
void check_solvers_file(const Options& options) {
    const std::string word = options.files.empty() ? "-" : options.files.front();
    if (is_answer(word) && !file_exists(word)) {
        throw Slip(fmt::format("give --solver or the answer '{}', not both", word));
    }
    if (options.files.size() > 1) {
        throw CLI::ExtrasError(options.files);
    }
    if (options.in_place && word == "-") {
        throw Slip("--in-place needs FILE: the file that your solver reads");
    }
}

void declare_why(CLI::App& app, Options& options) {
    const auto has_words = [](const std::string& text) {
        return text.find_first_not_of(" \t\n") != std::string::npos;
    };
    const auto has_text = [](const std::string& text) { return !text.empty(); };
    const auto is_positive = [](const std::string& text) { return to_decimal(text) > 0; };
    add_part(app, options, "the part in question");
    CLI::Option* solver =
        with_value(app.add_option("--solver", options.solver, "run this on trial mazes"),
                   {"COMMAND", "a command", has_words});
    add_flag(app, "--in-place", options.in_place,
             "for a solver that reads a fixed file: put each maze at FILE's path, and restore FILE "
             "afterwards")
        ->needs(solver);
    with_value(
        app.add_option("--only", options.only, "check one maze, and show all that is printed"),
        {"MAZE", "a file", has_text})
        ->needs(solver);
    with_value(app.add_option("--answer-after", options.answer_after,
                              "read the first value after the last TEXT"),
               {"TEXT", "some text", has_text})
        ->needs(solver);
    with_value(app.add_option("--timeout", options.timeout, "the limit for each run (default 10)"),
               {"SECONDS", "a number of seconds above 0", is_positive})
        ->needs(solver);
    add_json(app, options);
    add_word(app, options, "ANSWER");
    add_word(app, options, "FILE");
    app.callback([&] {
        options.solver.empty() ? take_answer(options) : check_solvers_file(options);
        if (!options.part) {
            throw Slip("why needs the part in question: add -p 1 or -p 2");
        }
    });
}

void declare_generate(CLI::App& app, Options& options) {
    const auto is_share = [](const std::string& text) {
        return to_decimal(text) >= 0 && to_decimal(text) <= 1;
    };
    const auto is_trap = [](const std::string& text) { return find_mistake(text) != nullptr; };
    Request& request = options.request;
    add_number(app, "--seed", options.seed, "decides the maze (default: pick one, and report it)");
    CLI::Option* puzzle = add_flag(app, "--puzzle", options.puzzle,
                                   "a maze built like the real inputs; takes only --seed");
    CLI::Option* size = add_number(app, "--size", request.size,
                                   "width and height, made odd (default 121, more if needed)");
    CLI::Option* portals = add_number(app, "--portals", request.portals, "0 to 674 (default 27)");
    CLI::Option* loops =
        with_value(app.add_option("--loops", request.loops,
                                  "the share of spare walls to open, 0 to 1 (default 0)"),
                   {"SHARE", "a share from 0 to 1", is_share});
    CLI::Option* trap =
        with_value(app.add_option("--trap", options.trap,
                                  "a small maze that exposes a mistake; takes only --seed"),
                   {"NAME", "one of " + trap_names(), is_trap});
    trap->excludes(size, portals, loops);
    puzzle->excludes(size, portals, loops, trap);
}

void declare_common(CLI::App& app) {
    const auto is_when = [](const std::string& text) {
        return text == "auto" || text == "always" || text == "never";
    };
    // This one is taken from CLI11 afterwards, so that a usage error honours it too.
    with_value(
        app.add_option("--color")->description("auto, always or never; auto honours NO_COLOR"),
        {"WHEN", "auto, always or never", is_when});
    app.set_help_flag("-h,--help", "print this help");
    app.set_version_flag("--version", "donut " DONUT_VERSION, "print the version");
}

} // namespace

void declare(CLI::App& app, Command command, Options& options) {
    // In the order of `Command`.
    constexpr std::array own_options{declare_route, declare_draw,     declare_graph,
                                     declare_why,   declare_generate, declare_solve};
    app.option_defaults()->take_last();
    own_options.at(static_cast<std::size_t>(command))(app, options);
    declare_common(app);
}

std::string trap_names() {
    std::vector<std::string_view> names(mistakes().size());
    std::ranges::transform(mistakes(), names.begin(), &Mistake::name);
    return fmt::format("{}", fmt::join(names, ", "));
}

Leftovers leftovers_in(const CLI::App& app) {
    Leftovers left;
    bool may_be_option = true;
    for (std::string& word : app.remaining()) {
        const bool is_like_option =
            word.size() > 1 && word[0] == '-' && !to_number<int>(word.substr(1));
        if (may_be_option && word == "--") {
            may_be_option = false;
        } else {
            (may_be_option && is_like_option ? left.options : left.files)
                .push_back(std::move(word));
        }
    }
    return left;
}

} // namespace donut
