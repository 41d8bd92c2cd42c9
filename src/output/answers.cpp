// Formats answers and statistics as plain text.
#include "donut/output/answers.hpp"

#include "donut/model/text.hpp"

#include <fmt/format.h>

namespace donut {

std::string answer_lines(std::span<const Solution> solutions, std::string_view prefix) {
    std::string text;
    for (const Solution& solution : solutions) {
        text +=
            fmt::format("{}Part {}: {}\n", prefix, number(solution.part), to_text(solution.steps));
    }
    return text;
}

std::string bare_answer_line(const Solution& solution, std::string_view prefix) {
    return fmt::format("{}{}\n", prefix, to_text(solution.steps));
}

std::string statistics(std::string_view source, const Maze& maze, const PortalGraph& graph,
                       std::span<const Solution> solutions, std::span<const StageTime> times) {
    std::string text = fmt::format(
        "{}:\n  size      {} x {} tiles\n  portals   {}\n  edges     {} walks, {} jumps\n",
        printable(source), maze.open.width, maze.open.height, maze.portals(),
        graph.walks.size() / 2, maze.portals());
    for (const Solution& solution : solutions) {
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
