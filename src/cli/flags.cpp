// The table of flags, and the loop that reads a command line by it.
//
// A library for this would set up iostreams at start-up, which is a twentieth of a whole run.
#include "donut/cli/flags.hpp"

#include "donut/solver/model/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <cstdlib>

namespace donut {
namespace {

using Text = const std::string&;

struct Flag {
    std::string_view name;
    std::string_view commands; ///< Their names, with FILE for solving. Empty for all.
    std::string_view help;
    bool (*take)(Options&, Text); ///< Returns false for a value that is not as expected.
    std::string_view value = {};  ///< As the help shows it. Empty if the flag takes none.
    std::string_view expected = {};
    std::string_view needs = {};     ///< Another flag.
    std::string_view rules_out = {}; ///< Other flags.
};

/// A decimal number that is not negative. libc++ has no std::from_chars for one before version 20.
std::optional<double> to_decimal(Text text) {
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    const bool decimal =
        text.find_first_of("0123456789.") == 0 && text.find_first_of("xX") == std::string::npos;
    return decimal && *end == '\0' && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<When> to_when(std::string_view text) {
    constexpr std::array<std::string_view, 3> names{"auto", "always", "never"};
    const auto place = std::ranges::find(names, text) - names.begin();
    return place < std::ssize(names) ? std::optional(static_cast<When>(place)) : std::nullopt;
}

template <bool Options::* field>
bool turn_on(Options& options, Text /*value*/) {
    return options.*field = true;
}

template <std::string Options::* field>
bool take_text(Options& options, Text text) {
    return !(options.*field = text).empty();
}

template <class Number>
bool take_number(std::optional<Number>& target, Text text) {
    return (target = to_number<Number>(text)).has_value();
}

bool take_part(Options& options, Text text) {
    options.part = text == "1" ? Part::one : Part::two;
    return text == "1" || text == "2";
}

constexpr std::string_view an_int = "a whole number from 0 to 2147483647";

// clang-format off
constexpr auto all_flags = std::to_array<Flag>({
    {"--part", "FILE route", "this part alone", take_part, "1|2", "1 or 2"},
    {"--part", "draw graph", "the part whose route is shown (default 1)", take_part, "1|2", "1 or 2"},
    {"--part", "why", "the part in question (required)", take_part, "1|2", "1 or 2"},
    {"--list", "graph", "list the ports and walks instead", turn_on<&Options::list>},
    {"--json", "FILE route graph why", "print JSON, one object to a line", turn_on<&Options::json>},
    {"--stats", "FILE", "report sizes and times on standard error", turn_on<&Options::stats>},
    {"--svg", "draw", "write an SVG image", turn_on<&Options::svg>},
    {"--level", "draw", "show this level alone; implies -p 2",
     [](Options& o, Text text) { return take_number(o.level, text); }, "N", an_int},
    {"--solver", "why", "run this on trial mazes; {} is the maze's path",
     [](Options& o, Text text) { return (o.solver = text).find_first_not_of(" \t\n") != std::string::npos; },
     "COMMAND", "a command"},
    {"--in-place", "why", "put each maze at FILE's path, for a solver that reads only that",
     turn_on<&Options::in_place>, "", "", /*needs=*/"--solver"},
    {"--only", "why", "check just this maze, and show all that the solver prints",
     take_text<&Options::only>, "MAZE", "a file", /*needs=*/"--solver"},
    {"--answer-after", "why", "its answer is the first value after the last TEXT",
     take_text<&Options::answer_after>, "TEXT", "some text", /*needs=*/"--solver"},
    {"--timeout", "why", "the limit for each run (default 10)",
     [](Options& o, Text text) { return (o.timeout = to_decimal(text)) > 0; },
     "SECONDS", "a number of seconds above 0", /*needs=*/"--solver"},
    {"--seed", "generate", "decides the maze (default: pick one, and report it)",
     [](Options& o, Text text) { return take_number(o.seed, text); },
     "N", "a whole number from 0 to 18446744073709551615"},
    {"--puzzle", "generate", "a maze that is built like the real inputs",
     turn_on<&Options::puzzle>, "", "", "", /*rules_out=*/"--size --portals --loops --trap"},
    {"--size", "generate", "width and height, rounded up to odd (default 121, more if needed)",
     [](Options& o, Text text) { return take_number(o.request.size, text); }, "N", an_int},
    {"--portals", "generate", "0 to 674 (default 27)",
     [](Options& o, Text text) { return take_number(o.request.portals, text); }, "N", an_int},
    {"--loops", "generate", "the share of spare walls to open, 0 to 1 (default 0)",
     [](Options& o, Text text) { return (o.request.loops = to_decimal(text)).value_or(2) <= 1; },
     "SHARE", "a share from 0 to 1"},
    {"--trap", "generate", "a small maze on which this mistake gives a wrong answer",
     [](Options& o, Text text) { return (o.trap = find_mistake(text)) != nullptr; },
     "NAME", "a name that 'donut help generate' lists", "", /*rules_out=*/"--size --portals --loops"},
    {"--color", "", "auto, always or never; auto honours NO_COLOR and TERM=dumb",
     [](Options&, Text text) { return to_when(text).has_value(); }, "WHEN", "auto, always or never"},
    {"--help", "", "print this help", turn_on<&Options::help>},
    {"--version", "", "print the version", turn_on<&Options::version>},
});
// clang-format on

/// The first letter of these is a flag too.
bool has_short_form(const Flag& flag) { return flag.name == "--part" || flag.name == "--help"; }

bool is_listed(std::string_view word, std::string_view list) {
    return std::ranges::count(split(list, ' '), word) > 0;
}

bool goes_with(const Flag& flag, const Topic& topic) {
    return flag.commands.empty() ||
           is_listed(topic.name.empty() ? "FILE" : topic.name, flag.commands);
}

const Flag& find_flag(const Topic& topic, std::string_view name) {
    std::vector<std::string> own;
    std::vector<std::string_view> elsewhere;
    for (const Flag& flag : all_flags) {
        const bool is_meant =
            flag.name == name || (has_short_form(flag) && flag.name.substr(1, 2) == name);
        if (is_meant && goes_with(flag, topic)) {
            return flag;
        }
        if (is_meant) {
            std::ranges::copy(split(flag.commands, ' '), std::back_inserter(elsewhere));
        } else if (goes_with(flag, topic)) {
            own.emplace_back(flag.name);
        }
    }
    throw usage_error(topic, elsewhere.empty()
                                 ? fmt::format("unknown option '{}'{}", name, suggestion(name, own))
                                 : fmt::format("{} goes with 'donut {}'", name,
                                               fmt::join(elsewhere, "' or 'donut ")));
}

/// Reads the flag at the front of the arguments, and takes it and its value off them.
const Flag& take_flag(const Topic& topic, std::span<const std::string>& arguments,
                      Options& options) {
    const std::string& word = arguments.front();
    const bool is_long = word[1] == '-';
    const std::size_t name_size = is_long ? std::min(word.find('='), word.size()) : 2;
    const Flag& flag = find_flag(topic, word.substr(0, name_size));
    const auto refusal = [&](std::string_view fault) {
        return usage_error(topic, fmt::format("{} {}", flag.name, fault));
    };

    const bool is_attached = name_size < word.size(); // As in --part=2 and -p2.
    const bool is_next = !is_attached && !flag.value.empty();
    if (is_next && arguments.size() == 1) {
        throw refusal("needs a value");
    }
    const std::string value =
        is_next ? arguments[1] : word.substr(name_size + (is_long && is_attached ? 1 : 0));
    if (is_attached && (value.empty() || flag.value.empty())) {
        throw refusal(value.empty() ? "has an empty value" : "takes no value");
    }
    if (!flag.take(options, value)) {
        throw refusal(fmt::format("takes {}, not '{}'", flag.expected, value));
    }
    arguments = arguments.subspan(is_next ? 2 : 1);
    return flag;
}

void check_together(const Topic& topic, const std::vector<Flag>& given) {
    for (const Flag& flag : given) {
        if (!flag.needs.empty() && std::ranges::count(given, flag.needs, &Flag::name) == 0) {
            throw usage_error(topic, fmt::format("{} goes with {}", flag.name, flag.needs));
        }
        for (const Flag& other : given) {
            if (is_listed(other.name, flag.rules_out)) {
                throw usage_error(topic,
                                  fmt::format("{} does not go with {}", flag.name, other.name));
            }
        }
    }
}

} // namespace

When color_in(std::span<const std::string> arguments) {
    When color = When::automatic;
    for (std::size_t i = 0; i < arguments.size() && arguments[i] != "--"; ++i) {
        if (arguments[i].starts_with("--color=") || (i > 0 && arguments[i - 1] == "--color")) {
            color = to_when(arguments[i].substr(arguments[i].find('=') + 1)).value_or(color);
        }
    }
    return color;
}

std::vector<std::string> read_flags(const Topic& topic, std::span<const std::string> arguments,
                                    Options& options) {
    std::vector<std::string> words;
    std::vector<Flag> given;
    while (!arguments.empty() && arguments.front() != "--") {
        // "-" is standard input, and "-1" may be an answer.
        const std::string& word = arguments.front();
        if (word.size() > 1 && word[0] == '-' && (word[1] < '0' || word[1] > '9')) {
            given.push_back(take_flag(topic, arguments, options));
        } else {
            words.push_back(word);
            arguments = arguments.subspan(1);
        }
    }
    words.insert(words.end(), arguments.begin() + (arguments.empty() ? 0 : 1), arguments.end());
    if (!options.help) {
        check_together(topic, given);
    }
    return words;
}

std::string flag_listing(const Topic& topic) {
    std::string listing;
    for (const Flag& flag : all_flags) {
        if (goes_with(flag, topic)) {
            listing += fmt::format("  {:4}{:21}{}\n",
                                   has_short_form(flag) ? fmt::format("-{},", flag.name[2]) : "",
                                   fmt::format("{} {}", flag.name, flag.value), flag.help);
        }
    }
    return listing;
}

} // namespace donut
