// The help text, and the search for what a mistyped word meant.
#include "donut/cli/help.hpp"

#include <fmt/format.h>

#include <numeric>
#include <utility>

namespace donut {
namespace {

constexpr std::array all_topics{
    Topic{Command::solve, "", "Solve a donut maze (Advent of Code 2019, day 20)",
          "  donut input.txt            both answers\n"
          "  donut -p 2 < input.txt     the answer to part 2 alone\n"
          "  donut --json *.txt         a line of JSON for each file\n",
          "donut [OPTIONS] [FILE...]",
          "With no FILE, or with -, the maze is read from standard input. A file named like a\n"
          "command is reached as ./route, or after --.\n"
          "Exit status: 0 answered, 1 no route, 2 bad input, bad usage or a failed write.\n"},
    Topic{Command::route, "route", "List each walk and jump of the shortest route",
          "  donut route input.txt               both parts\n"
          "  donut route -p 2 --json input.txt   part 2, for a script\n",
          "donut route [OPTIONS] [FILE]",
          "The level is the one after the leg, and the bar grows with it.\n"},
    Topic{Command::draw, "draw", "Draw the maze with the route on it",
          "  donut draw input.txt                        part 1, in the terminal\n"
          "  donut draw -p 2 --svg input.txt > maze.svg  part 2, coloured by level\n"
          "  donut draw --level 3 input.txt              what part 2 does on level 3\n",
          "donut draw [OPTIONS] [FILE]",
          "With no route, it marks all that can be reached from AA.\n"},
    Topic{Command::graph, "graph", "Write the graph of ports and portals",
          "  donut graph input.txt | dot -Tsvg > graph.svg   a picture, through Graphviz\n"
          "  donut graph --list input.txt                    ports and walks, to compare with "
          "yours\n",
          "donut graph [OPTIONS] [FILE]",
          "Walks are solid and jumps dashed; outer ports are squares and inner ones circles.\n"
          "--list and --json solve nothing, so they ignore -p.\n"},
    Topic{
        Command::why, "why", "Find out why your own solver is wrong",
        "  donut why --solver 'cargo run' -p 2 --in-place input.txt   my solver reads input.txt\n"
        "  donut why --solver 'python3 day20.py {}' -p 2 input.txt    it takes a file's name\n"
        "  donut why --solver ./day20 -p 2 input.txt                  it reads standard input\n"
        "  donut why 412 -p 2 input.txt                               leads from one wrong answer\n"
        "  donut why none -p 2 input.txt                              or from finding no route\n",
        "donut why (--solver COMMAND | ANSWER) -p 1|2 [OPTIONS] [FILE]",
        "COMMAND goes to sh -c, and must print its answer: see docs/debugging.md.\n"
        "Exit status: 0 if the solver passes, or ANSWER is right or has a lead; 1 if not; 2 on an "
        "error.\n"},
    Topic{
        Command::generate, "generate", "Print a new maze with a route in both parts",
        "  donut generate --puzzle > maze.txt        like a real input, and yours to share\n"
        "  donut generate --size 41 --portals 5      a small one\n"
        "  donut generate --trap depth-cap           one on which that mistake shows\n",
        "donut generate [OPTIONS]",
        "A seed gives the same maze on every platform and in every release, except with --trap.\n"},
};

/// Insertions, deletions and changes needed to turn one word into the other.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t changed = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({changed, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

std::span<const Topic> topics() { return all_topics; }

const Topic* find_topic(std::string_view name) {
    const auto named = topics().subspan(1);
    const auto found = std::ranges::find(named, name, &Topic::name);
    return found == named.end() ? nullptr : &*found;
}

std::string help_text(const Topic& topic, std::string_view flags) {
    std::string commands;
    if (topic.name.empty()) {
        commands = "Commands:\n";
        for (const Topic& other : topics().subspan(1)) {
            commands += fmt::format("  {:10}{}\n", other.name, other.summary);
        }
        commands += "  help      Describe a command: donut help COMMAND\n\n";
    }
    std::string traps;
    if (topic.command == Command::generate) {
        traps = "\nTraps:\n";
        for (const Mistake& mistake : mistakes()) {
            traps += fmt::format("  {}\n", mistake.name);
        }
    }
    return fmt::format("Examples:\n{}\n{}.\nUsage: {}\n\n{}Options:\n{}\n{}{}", topic.examples,
                       topic.summary, topic.usage, commands, flags, topic.details, traps);
}

InputError usage_error(const Topic& topic, std::string message) {
    const std::string help = topic.name.empty() ? "--help" : fmt::format("help {}", topic.name);
    return InputError({std::move(message)},
                      {{fmt::format("usage: {}; see 'donut {}'", topic.usage, help)}});
}

std::string suggestion(std::string_view word, std::span<const std::string> choices) {
    const auto distance = [&](const std::string& choice) { return edit_distance(word, choice); };
    const auto nearest = std::ranges::min_element(choices, {}, distance);
    const bool close = distance(*nearest) <= (word.size() < 4 ? 1 : 2) ||
                       std::ranges::is_permutation(word, *nearest) ||
                       (word.size() > 2 && nearest->starts_with(word));
    return close ? fmt::format("; did you mean '{}'?", *nearest) : "";
}

} // namespace donut
