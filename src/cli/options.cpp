// Declares each command's options to CLI11, which reads them and writes the help.
//
// The first argument picks the command, and each has a flat App of its own. With subcommands,
// CLI11 would take the second file in `donut a.txt route` for one, and set up all five every time.
// Later versions of it close up the spaces in a footer, so none is a table by spaces alone.
#include "donut/cli/options.hpp"

#include "donut/debugger/mistakes/mistakes.hpp"
#include "donut/debugger/mistakes/no_route.hpp"

#include <CLI/CLI.hpp>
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

CLI::Validator expects(const std::string& wanted, bool (*holds)(const std::string&)) {
    const auto complaint = [=](const std::string& text) {
        return holds(text) ? "" : fmt::format("give {}, not '{}'", wanted, text);
    };
    return {complaint, ""};
}

/// Left to itself, CLI11 reads 010 as 8, and -1 as a huge number.
template <class Number>
CLI::Option* add_number(CLI::App& app, const char* name, std::optional<Number>& field,
                        const char* help) {
    const auto in_decimal = [](const std::string& text) {
        if (const std::optional<Number> number = to_number<Number>(text)) {
            return std::to_string(*number);
        }
        throw CLI::ValidationError(fmt::format("give a whole number from 0 to {}, not '{}'",
                                               std::numeric_limits<Number>::max(), text));
    };
    return app.add_option(name, field, help)->type_name("N")->transform(in_decimal);
}

/// It would also take "nan", which no range refuses, infinity and hexadecimal. Those give -1 here.
double to_decimal(const std::string& text) {
    const bool is_decimal = text.find_first_not_of("0123456789.eE+-") == std::string::npos;
    const double number = std::strtod(text.c_str(), nullptr);
    return is_decimal && !text.empty() && std::isfinite(number) ? number : -1;
}

CLI::Option* add_part(CLI::App& app, Options& options, const char* help) {
    const auto twice = [](const std::string&) { return "give it once, as -p 1 or as -p 2"; };
    return app.add_option("-p,--part", options.part, help)
        ->type_name("1|2")
        ->check(CLI::IsMember({"1", "2"}).description(""))
        ->check(CLI::Validator(twice, "").application_index(1))
        ->take_all();
}

void add_json(CLI::App& app, Options& options) {
    app.add_flag("--json", options.json, "print JSON, one object to a line");
}

void add_word(CLI::App& app, Options& options, const char* name = "FILE",
              const char* help = "the maze; with none, or with -, standard input") {
    const auto take = [&](const std::string& word) { options.files.push_back(word); };
    app.add_option_function<std::string>(name, take, help)->type_name("");
}

void declare_solve(CLI::App& app, Options& options) {
    app.description("Solve a donut maze (Advent of Code 2019, day 20)");
    add_word(app, options, "FILE...", "the mazes; with none, or with -, standard input");
    add_part(app, options, "this part alone");
    add_json(app, options);
    app.add_flag("--stats", options.stats, "report sizes and times on standard error");
    // A list of positionals would split a file named [a,b], so further files come as extras.
    app.allow_extras()->callback([&] {
        bool may_be_option = true;
        for (const std::string& word : app.remaining()) {
            if (may_be_option && word == "--") {
                may_be_option = false;
            } else if (may_be_option && word.size() > 1 && word[0] == '-' &&
                       !to_number<int>(word.substr(1))) {
                throw CLI::ExtrasError({word});
            } else {
                options.files.push_back(word);
            }
        }
    });
    app.footer(R"(Commands, which go first; a file with such a name is reached as ./route:
  route:     List each walk and jump of the shortest route
  draw:      Draw the maze with the route on it
  graph:     Write the graph of ports and portals
  why:       Find out why your own solver is wrong
  generate:  Print a new maze with a route in both parts
  help:      Describe a command: donut help COMMAND

Exit status: 0 answered, 1 no route, 2 bad input, bad usage or a failed write.

Examples:
  donut input.txt          # both answers
  cat input.txt | donut    # the same, from a pipe
  donut -p 2 input.txt     # the answer to part 2 alone)");
}

void declare_route(CLI::App& app, Options& options) {
    app.description("List each walk and jump of the shortest route");
    add_word(app, options);
    add_part(app, options, "this part alone");
    add_json(app, options);
    app.footer(R"(The level is the one after the leg, and the bar grows with it.

Examples:
  donut route input.txt               # both parts
  donut route -p 2 --json input.txt   # part 2, for a script)");
}

void declare_draw(CLI::App& app, Options& options) {
    app.description("Draw the maze with the route on it");
    add_word(app, options);
    add_part(app, options, "the part whose route is shown (default 1)");
    app.add_flag("--svg", options.svg, "write an SVG image");
    add_number(app, "--level", options.level, "show this level alone; implies -p 2");
    app.callback([&] {
        if (options.level && options.part == Part::one) {
            throw CLI::ValidationError("--level needs -p 2; part 1 has no levels");
        }
        options.part = options.part.value_or(options.level ? Part::two : Part::one);
    });
    app.footer(R"(With no route, it marks all that can be reached from AA.

Examples:
  donut draw input.txt                        # part 1, in the terminal
  donut draw -p 2 --svg input.txt > maze.svg  # part 2, coloured by level
  donut draw --level 3 input.txt              # what part 2 does on level 3)");
}

void declare_graph(CLI::App& app, Options& options) {
    app.description("Write the graph of ports and portals");
    add_word(app, options);
    add_part(app, options, "the part whose route is shown (default 1)");
    app.add_flag("--list", options.list, "list the ports and walks instead");
    add_json(app, options);
    app.callback([&] {
        options.part = options.part.value_or(Part::one);
        options.list |= options.json;
    });
    app.footer(R"(Walks are solid and jumps dashed; outer ports are squares and inner ones circles.
--list and --json solve nothing, so they ignore -p.

Examples:
  donut graph input.txt | dot -Tsvg > graph.svg   # a picture, through Graphviz
  donut graph --list input.txt                    # ports and walks, to compare)");
}

/// The first word after `why` is ANSWER, or with --solver it is FILE.
void take_answer(Options& options) {
    const std::string word = options.files.empty() ? "-" : options.files.front();
    const Answer steps = to_number<Steps>(word);
    const bool is_answer = steps || means_no_route(word);
    if (options.solver.empty() && is_answer) {
        options.claim = word;
        options.claimed = steps == unreached ? std::nullopt : steps;
        options.files.erase(options.files.begin());
    } else if (options.solver.empty()) {
        throw CLI::ValidationError(
            word == "-" || file_exists(word)
                ? "why needs --solver, or the answer that your solver gives"
                : fmt::format("ANSWER is a number of steps or 'none', not '{}'", word));
    } else if (options.files.size() > 1 || (is_answer && !file_exists(word))) {
        throw CLI::ValidationError("with --solver, why takes one FILE and no ANSWER");
    } else if (options.in_place && word == "-") {
        throw CLI::ValidationError("--in-place needs FILE: the file that your solver reads");
    }
}

void declare_why(CLI::App& app, Options& options) {
    const auto has_words = [](const std::string& text) {
        return text.find_first_not_of(" \t\n") != std::string::npos;
    };
    const auto has_text = [](const std::string& text) { return !text.empty(); };
    const auto is_positive = [](const std::string& text) { return to_decimal(text) > 0; };
    app.description("Find out why your own solver is wrong");
    add_word(app, options, "ANSWER", "in place of --solver: a number that it gave, or none");
    add_word(app, options, "FILE", "your maze; with --solver it may be left out");
    add_part(app, options, "the part in question")->required();
    add_json(app, options);
    CLI::Option* solver = app.add_option("--solver", options.solver, "run this on trial mazes")
                              ->type_name("COMMAND")
                              ->check(expects("a command", has_words));
    app.add_flag("--in-place", options.in_place, "put each maze at FILE's path")->needs(solver);
    app.add_option("--only", options.only, "check just this maze, and show all that is printed")
        ->type_name("MAZE")
        ->check(expects("a file", has_text))
        ->needs(solver);
    app.add_option("--answer-after", options.answer_after,
                   "read the first value after the last TEXT")
        ->type_name("TEXT")
        ->check(expects("some text", has_text))
        ->needs(solver);
    app.add_option("--timeout", options.timeout, "the limit for each run (default 10)")
        ->type_name("SECONDS")
        ->check(expects("a number of seconds above 0", is_positive))
        ->needs(solver);
    app.callback([&] { take_answer(options); });
    app.footer(
        R"(COMMAND goes to sh -c, and must print its answer. Each {} in it becomes the maze's path,
and the maze is also on standard input.
Exit status: 0 if the solver passes, or ANSWER is right or has a lead; 1 if not; 2 on an error.

Examples:
  donut why --solver 'cargo run' -p 2 --in-place input.txt   # it reads input.txt
  donut why --solver 'python3 day20.py {}' -p 2 input.txt    # it takes a file's name
  donut why --solver ./day20 -p 2 input.txt                  # it reads standard input
  donut why 412 -p 2 input.txt                               # leads from one answer
  donut why none -p 2 input.txt                              # or from no route)");
}

void declare_generate(CLI::App& app, Options& options) {
    const auto is_share = [](const std::string& text) {
        return to_decimal(text) >= 0 && to_decimal(text) <= 1;
    };
    std::vector<std::string> traps(mistakes().size());
    std::ranges::transform(mistakes(), traps.begin(), &Mistake::name);
    Request& request = options.request;
    app.description("Print a new maze with a route in both parts");
    add_number(app, "--seed", options.seed, "decides the maze (default: pick one, and report it)");
    CLI::Option* size =
        add_number(app, "--size", request.size,
                   "width and height, rounded up to odd (default 121, more if needed)");
    CLI::Option* portals = add_number(app, "--portals", request.portals, "0 to 674 (default 27)");
    CLI::Option* loops =
        app.add_option("--loops", request.loops, "the share of spare walls to open (default 0)")
            ->type_name("SHARE")
            ->check(expects("a share from 0 to 1", is_share));
    CLI::Option* trap =
        app.add_option("--trap", options.trap, "a small maze that exposes this mistake")
            ->type_name("NAME")
            ->check(CLI::IsMember(traps).description(""))
            ->excludes(size, portals, loops);
    app.add_flag("--puzzle", options.puzzle, "a maze that is built like the real inputs")
        ->excludes(size, portals, loops, trap);
    app.footer(fmt::format(R"(Traps:
  {}

A seed gives the same maze on every platform and in every release, except with --trap.

Examples:
  donut generate --puzzle > maze.txt        # like a real input, and yours to share
  donut generate --size 41 --portals 5      # a small one
  donut generate --trap depth-cap           # one on which that mistake shows)",
                           fmt::join(traps, "\n  ")));
}

/// --color takes effect as soon as it is read, so that a usage error honours it.
void declare_common(CLI::App& app, Options& options) {
    const auto take_color = [&](const std::string& when) {
        const std::map<std::string, When> names{{"always", When::always}, {"never", When::never}};
        options.color = names.contains(when) ? names.at(when) : When::automatic;
    };
    app.option_defaults()->take_last();
    app.set_help_flag("-h,--help", "print this help");
    app.set_version_flag("--version", "donut " DONUT_VERSION, "print the version");
    app.add_option_function<std::string>(
           "--color", take_color, "auto, always or never; auto honours NO_COLOR and TERM=dumb")
        ->type_name("WHEN")
        ->check(CLI::IsMember({"auto", "always", "never"}).description(""))
        ->trigger_on_parse();
}

/// CLI11 would take the next word for the value of `--flag=`.
void refuse_empty_values(std::span<const std::string> arguments) {
    for (const std::string& word :
         arguments.first(std::ranges::find(arguments, "--") - arguments.begin())) {
        if (word.starts_with("--") && word.find('=') == word.size() - 1) {
            throw CLI::ValidationError(word + " has an empty value; give one, or leave it out");
        }
    }
}

InputError usage_error(const CLI::App& app, const std::string& message) {
    std::vector<std::string> taken;
    for (const CLI::Option* option : app.get_options()) {
        const std::string value = option->get_type_name();
        taken.push_back(option->get_name() + (value.empty() ? "" : ' ' + value));
    }
    return InputError({message}, {{fmt::format("{0} takes {1}; see '{0} --help'", app.get_name(),
                                               fmt::join(taken, ", "))}});
}

/// Takes the command's name, if there is one, off the front of the arguments. `help COMMAND` is the
/// same as `COMMAND --help`.
Command take_command(std::vector<std::string>& arguments) {
    const bool wants_help = !arguments.empty() && arguments.front() == "help";
    const auto first = arguments.begin() + (wants_help ? 1 : 0);
    const std::string word = first == arguments.end() ? "-" : *first;
    // One past the names is solving.
    const auto command =
        static_cast<Command>(std::ranges::find(command_names, word) - command_names.begin());
    const bool is_named = command != Command::solve;
    if (wants_help && !is_named && word != "help" && !word.starts_with('-')) {
        throw InputError({fmt::format("no command named '{}'; they are {}", word,
                                      fmt::join(command_names, ", "))});
    }
    arguments.erase(arguments.begin(), first + (is_named ? 1 : 0));
    arguments.insert(arguments.begin(), wants_help ? 1 : 0, "--help");
    return command;
}

} // namespace

std::optional<std::string> read_options(std::vector<std::string> arguments, Options& options) {
    // In the order of `Command`.
    constexpr std::array declare{declare_route, declare_draw,     declare_graph,
                                 declare_why,   declare_generate, declare_solve};
    options.command = take_command(arguments);
    const auto index = static_cast<std::size_t>(options.command);
    CLI::App app("", options.command == Command::solve
                         ? "donut"
                         : "donut " + std::string(command_names[index]));
    declare_common(app, options);
    declare[index](app, options);
    try {
        refuse_empty_values(arguments);
        app.parse(std::vector(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::CallForHelp&) {
        return app.help();
    } catch (const CLI::CallForVersion&) {
        return app.version() + '\n';
    } catch (const CLI::ParseError& error) {
        throw usage_error(app, error.what());
    }
    options.arguments = std::move(arguments);
    if (options.files.empty() && options.solver.empty() && options.command != Command::generate) {
        if (is_terminal(Stream::in)) {
            throw usage_error(app, "name a file, or pipe a maze to standard input");
        }
        options.files.emplace_back("-");
    }
    return std::nullopt;
}

} // namespace donut
