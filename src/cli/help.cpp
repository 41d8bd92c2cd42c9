// Each command's page of help. CLI11's own layout differs between its versions, and shows its
// notation, so the rows are laid out here from the options that it holds.
#include "donut/cli/syntax.hpp"

#include "donut/solver/model/text.hpp"

#include <fmt/format.h>

namespace donut {
namespace {

constexpr std::size_t page_width = 80;

/// What stands above the options, and below them. In the second, {} stands for the traps.
struct Page {
    std::string_view above;
    std::string_view below;
};

// In the order of `Command`.
constexpr auto pages = std::to_array<Page>({
    {R"(List each walk and jump of the shortest route

Usage: donut route [OPTIONS] [FILE]
)",
     R"(With no FILE, a pipe is read; with -, a pipe or a maze that you paste.
The level is the one after the leg, and the bar grows with it.

Examples:
  donut route input.txt               # both parts
  donut route -p 2 --json input.txt   # part 2, for a script
)"},

    {R"(Draw the maze with the route on it

Usage: donut draw [OPTIONS] [FILE]
)",
     R"(With no FILE, a pipe is read; with -, a pipe or a maze that you paste.
With no route, it marks all that can be reached from AA.

Examples:
  donut draw input.txt                        # part 1, in the terminal
  donut draw -p 2 --svg input.txt > maze.svg  # part 2, coloured by level
  donut draw --level 3 input.txt              # what part 2 does on level 3
)"},

    {R"(Write the graph of ports and portals

Usage: donut graph [OPTIONS] [FILE]
)",
     R"(With no FILE, a pipe is read; with -, a pipe or a maze that you paste.
Walks are solid and jumps dashed; outer ports are squares, inner ones circles.
--list and --json solve nothing, so they ignore -p.

Examples:
  donut graph input.txt | dot -Tsvg > graph.svg   # a picture, through Graphviz
  donut graph --list input.txt                    # ports and walks, to compare
)"},

    {R"(Find out why your own solver is wrong

Usage: donut why --solver COMMAND -p 1|2 [OPTIONS] [FILE]
       donut why ANSWER -p 1|2 [--json] [FILE]
)",
     R"(COMMAND goes to sh -c, and must print its answer. Each {{}} in it becomes the
maze's path, and the maze is also on standard input. ANSWER is what your solver
gave on FILE, your own maze: a number, or none.
Exit status: 0 it passes, or ANSWER is right or has a lead; 1 if not; 2 error.

Examples:
  donut why --solver 'cargo run' -p 2 --in-place input.txt  # it reads input.txt
  donut why --solver 'python3 day20.py {{}}' -p 2 input.txt   # it takes a name
  donut why --solver ./day20 -p 2 input.txt                 # it reads a pipe
  donut why 412 -p 2 input.txt                              # leads from 412
)"},

    {R"(Print a new maze with a route in both parts

Usage: donut generate [OPTIONS]
)",
     R"(Traps:
{}
Except with --trap, a seed gives the same maze everywhere and in every release.

Examples:
  donut generate --puzzle > maze.txt     # like a real input, and yours to share
  donut generate --size 41 --portals 5   # a small one
  donut generate --trap depth-cap        # one on which that mistake shows
)"},

    {R"(Solve a donut maze (Advent of Code 2019, day 20)

Usage: donut [OPTIONS] [FILE...]
       donut COMMAND [OPTIONS] [FILE]
)",
     R"(With no FILE, a pipe is read; with -, a pipe or a maze that you paste.
Exit status: 0 answered, 1 no route, 2 bad input, bad usage or a failed write.

Commands, which go first; a file with such a name is reached as ./route:
  route     List each walk and jump of the shortest route
  draw      Draw the maze with the route on it
  graph     Write the graph of ports and portals
  why       Find out why your own solver is wrong
  generate  Print a new maze with a route in both parts
  help      Describe a command: donut help COMMAND

Examples:
  donut input.txt          # both answers
  cat input.txt | donut    # the same, from a pipe
  donut -p 2 input.txt     # the answer to part 2 alone
)"},
});

/// The text after `start`, broken at spaces into lines that are indented as far.
std::string wrapped(const std::string& start, std::string_view text) {
    std::string lines;
    std::string line = start;
    for (const std::string_view word : split(text, ' ')) {
        if (line.size() + 1 + word.size() > page_width) {
            lines += line + '\n';
            line.assign(start.size(), ' ');
        }
        line.append(" ").append(word);
    }
    return lines + line + '\n';
}

/// "-p, --part 1|2".
std::string term_of(const CLI::Option& option) {
    const std::vector<std::string>& letters = option.get_snames();
    const std::string& value = option.get_option_text();
    return (letters.empty() ? "    " : '-' + letters.front() + ", ") + option.get_name() +
           (value.empty() ? "" : ' ' + value);
}

} // namespace

std::string help_text(const CLI::App& app, Command command) {
    const std::vector<const CLI::Option*> options = app.get_options(&CLI::Option::nonpositional);
    std::size_t widest = 0;
    for (const CLI::Option* option : options) {
        widest = std::max(widest, term_of(*option).size());
    }
    std::string rows;
    for (const CLI::Option* option : options) {
        rows +=
            wrapped(fmt::format("  {:{}} ", term_of(*option), widest), option->get_description());
    }
    const Page& page = pages.at(static_cast<std::size_t>(command));
    return fmt::format("{}\n{}\n{}", page.above, rows,
                       fmt::format(fmt::runtime(page.below), wrapped(" ", trap_names())));
}

} // namespace donut
