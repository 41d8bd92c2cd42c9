// Formats answers and statistics as plain text.
#include "donut/output/answers.hpp"

#include "donut/solver/model/text.hpp"

#include <fmt/format.h>

namespace donut {

std::string answer_lines(std::span<const Solution> solutions, std::string_view prefix, bool bare) {
    std::string text;
    for (const Solution& solution : solutions) {
        const char* part = solution.part == Part::one ? "Part 1: " : "Part 2: ";
        text.append(prefix).append(bare ? "" : part).append(to_text(solution.steps)) += '\n';
    }
    return text;
}

std::string statistics(std::string_view source, const Solved& solved,
                       std::span<const StageTime> times) {
    const Maze& maze = solved.parsed.maze;
    std::string text = fmt::format(
        "{}:\n  size      {} x {} tiles\n  portals   {}\n  edges     {} walks, {} jumps\n",
        printable(source), maze.open.width, maze.open.height, maze.portals(),
        solved.graph.walks.size() / 2, maze.portals());
    for (const Solution& solution : solved.solutions) {
        text += fmt::format("  states    {} searched in part {}\n", solution.states_searched,
                            number(solution.part));
    }
    for (const auto& [stage, time] : times) {
        text += fmt::format("  {:10}{:.3f} ms\n", stage,
                            std::chrono::duration<double, std::milli>(time).count());
    }
    return text;
}

} // namespace donut
