// Goes through a form line by line.
#include "support/forms.hpp"

#include "support/mazes.hpp"

#include <fmt/format.h>

namespace donut::test {
namespace {

std::string with_thousands(Steps number) {
    return number < 1000 ? std::to_string(number)
                         : fmt::format("{},{:03}", number / 1000, number % 1000);
}

std::string place_of(const Port& port) {
    return fmt::format("{},{}", port.at.x + 2, port.at.y + 2);
}

std::string labels_on_route(const SolvedMaze& maze) {
    std::string labels;
    for (const PortId from : maze.right.jumps) {
        labels.append(labels.empty() ? "" : "-").append(maze.graph.ports[from].label.text());
    }
    return labels;
}

/// Takes a mark off the line's start, and returns whether it was there.
bool take(std::string& line, std::string_view mark) {
    const bool is_there = line.starts_with(mark);
    line.erase(0, is_there ? mark.size() : 0);
    return is_there;
}

/// How often a line is printed, by the mark at its start.
Steps take_count(std::string& line, const SolvedMaze& maze) {
    const Steps steps = maze.right.steps.value();
    const std::vector<std::pair<std::string_view, Steps>> counts{
        {"{long}", steps > 100},
        {"{short}", steps <= 100},
        {"{jumps}", !maze.right.jumps.empty()},
        {"{walk}", maze.right.jumps.empty()},
        {"{levels}", maze.depth() + 1},
        {"{steps}", std::min<Steps>(steps - 1, 40)}};
    for (const auto& [mark, count] : counts) {
        if (take(line, mark)) {
            return count;
        }
    }
    return 1;
}

} // namespace

std::string filled_in(std::string text, const SolvedMaze& maze, Steps surplus) {
    const Steps right = maze.right.steps.value();
    const Steps other = maze.other_part.value().value();
    const Steps first = (maze.right.part == Part::one ? right : other) + surplus;
    const Steps second = (maze.right.part == Part::one ? other : right) + surplus;
    Dice dice(right * maze.width + maze.graph.ports[start_port].at.x + text.size());
    const std::vector<std::pair<std::string, Steps>> numbers{
        {"{1}", first},
        {"{2}", second},
        {"{own}", right + surplus},
        {"{right}", right},
        {"{decoy}", surplus == 0 ? right + 1 : right},
        {"{far}", 3 * right},
        {"{count}", 6 * right + dice.roll(100, 999)},
        {"{ms}", dice.roll(100, 999)},
        {"{portals}", maze.graph.size() / 2 - 1}};
    if (text.find('{') == std::string::npos) {
        return text;
    }
    for (const auto& [mark, number] : numbers) {
        text = replaced(text, mark, std::to_string(number));
    }
    for (const auto& [mark, words] :
         {std::pair("{1,}", with_thousands(first)), std::pair("{2,}", with_thousands(second)),
          std::pair("{AA}", place_of(maze.graph.ports[start_port])),
          std::pair("{ZZ}", place_of(maze.graph.ports[goal_port])),
          std::pair("{route}", labels_on_route(maze))}) {
        text = replaced(text, mark, words);
    }
    return text;
}

Solver printing_as(const std::string& form, Steps surplus) {
    const std::vector<std::string> lines =
        split_lines(replaced(replaced(form, "\\n", "\n"), "\\e", "\x1b"));
    return [=](const Trial& trial, double limit) {
        Run run{.status = 0, .out = "", .has_read_input = true};
        for (std::string line : lines) {
            const Steps count = take_count(line, trial.maze);
            std::string& output = take(line, "{err}") ? run.err : run.out;
            if (count > 0 && line == "{crash}") {
                run.status = 1;
                break;
            }
            if (count > 0 && line == "{hang}") {
                run.status = std::nullopt;
                run.seconds = limit;
                break;
            }
            line = filled_in(line, trial.maze, surplus);
            for (Steps k = 1; k <= count; ++k) {
                output += replaced(line, "{k}", std::to_string(k)) + '\n';
            }
        }
        return run;
    };
}

} // namespace donut::test
