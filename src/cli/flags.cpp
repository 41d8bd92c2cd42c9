// The one file that includes CLI11.
//
// Each command has its own flat set of flags. Values and file names are taken from CLI11 as plain
// text: version 2.1 would read 010 as 8, and split a file named [a,b].
#include "donut/cli/flags.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <cmath>
#include <cstdlib>

namespace donut {
namespace {

/// One command's options: declared to CLI11, and listed for its help.
struct Flags {
    const Topic& topic;
    CLI::App app{};
    std::vector<std::string> names = {};
    std::string listing = {};

    void list(const std::string& flag, std::string_view value, std::string_view help) {
        const std::size_t dashes = flag.find("--");
        names.push_back(flag.substr(dashes));
        listing += fmt::format("  {:4}{:21}{}\n", flag.substr(0, dashes),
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
void declare_whole_number(Flags& flags, const std::string& flag, std::string_view help,
                          std::optional<Number>& target) {
    flags.value(flag, "N", help,
                fmt::format("a whole number from 0 to {}", std::numeric_limits<Number>::max()),
                [&](const std::string& text) {
                    target = to_number<Number>(text);
                    return target.has_value();
                });
}

/// A decimal number that is not negative. libc++ has no std::from_chars for one before version 20.
std::optional<double> to_decimal(const std::string& text) {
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
    flags.toggle("--puzzle", options.puzzle, "a maze that is built like the real inputs");
    declare_whole_number(flags, "--size",
                         "width and height, rounded up to odd (default 121, more if needed)",
                         request.size);
    declare_whole_number(flags, "--portals", "0 to 674 (default 27)", request.portals);
    flags.value("--loops", "SHARE", "the share of spare walls to open, 0 to 1 (default 0)",
                "a share from 0 to 1", [&](const std::string& text) {
                    request.loops = to_decimal(text);
                    return request.loops && *request.loops <= 1;
                });
    flags.value("--trap", "NAME", "a small maze on which this mistake gives a wrong answer",
                "one of " + mistake_names(", "), [&](const std::string& text) {
                    options.trap = find_mistake(text);
                    return options.trap != nullptr;
                });
}

void declare_why(Flags& flags, Options& options) {
    flags.value("--solver", "COMMAND", "run this on trial mazes; {} is the maze's path",
                "a command", [&](const std::string& text) {
                    options.solver = text;
                    return text.find_first_not_of(" \t\n") != std::string::npos;
                });
    flags.toggle("--in-place", options.in_place,
                 "put each maze at FILE's path, for a solver that reads only that");
    flags.value("--only", "MAZE", "check just this maze, and show all that the solver prints",
                "a file", [&](const std::string& text) {
                    options.only = text;
                    return !text.empty();
                });
    flags.value("--answer-after", "TEXT", "its answer is the first value after the last TEXT",
                "some text", [&](const std::string& text) {
                    options.answer_after = text;
                    return !text.empty();
                });
    flags.value("--timeout", "SECONDS", "the limit for each run (default 10)",
                "a number of seconds above 0", [&](const std::string& text) {
                    options.timeout = to_decimal(text);
                    return options.timeout > 0;
                });
}

void declare(Flags& flags, Options& options) {
    const Command command = options.command;
    if (command == Command::generate) {
        declare_generate(flags, options);
    } else if (command == Command::draw || command == Command::graph) {
        declare_part(flags, "the part whose route is shown (default 1)", options);
    } else {
        declare_part(
            flags, command == Command::why ? "the part in question (required)" : "this part alone",
            options);
        flags.toggle("--json", options.json, "print JSON, one object to a line");
    }
    if (command == Command::solve) {
        flags.toggle("--stats", options.stats, "report sizes and times on standard error");
    } else if (command == Command::why) {
        declare_why(flags, options);
    } else if (command == Command::graph) {
        flags.toggle("--list", options.list, "list the ports and walks instead");
        flags.toggle("--json", options.json, "the same as JSON");
    } else if (command == Command::draw) {
        flags.toggle("--svg", options.svg, "write an SVG image");
        declare_whole_number(flags, "--level", "show this level alone; implies -p 2",
                             options.level);
    }
    flags.value("--color", "WHEN", "auto, always or never; auto honours NO_COLOR and TERM=dumb",
                "auto, always or never",
                [&](const std::string& text) { return to_when(text).has_value(); });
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
    // CLI11 would take the next word for an empty value.
    for (const std::string& word : std::span(arguments.begin(), dashes)) {
        const std::string name = word.substr(0, word.size() - 1);
        if (word.ends_with('=') && std::ranges::count(flags.names, name) > 0) {
            throw usage_error(flags.topic, name + " has an empty value");
        }
    }
    try {
        flags.app.allow_extras()->parse(
            std::vector(std::make_reverse_iterator(dashes), arguments.rend()));
    } catch (const CLI::ParseError& error) {
        // With extra words allowed, a value can only be missing at the end, or given to a toggle.
        const auto toggle = std::ranges::find_if(flags.names, [&](const std::string& name) {
            return std::string_view(error.what()).find(name + " =") != std::string_view::npos;
        });
        const std::string& last = *(dashes - 1);
        throw usage_error(flags.topic, toggle != flags.names.end()
                                           ? *toggle + " takes no value"
                                           : (last == "-p" ? "--part" : last) + " needs a value");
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

Remainder read_flags(const Topic& topic, std::span<const std::string> arguments, Options& options) {
    Remainder rest;
    Flags flags{topic};
    flags.app.set_help_flag();
    declare(flags, options);
    flags.toggle("-h,--help", rest.help, "print this help");
    flags.toggle("--version", rest.version, "print the version");
    rest.words = parse_flags(flags, arguments);
    rest.listing = flags.listing;
    return rest;
}

} // namespace donut
