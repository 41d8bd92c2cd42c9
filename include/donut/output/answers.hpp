// The answers to one file, and how they were reached.
#pragma once

#include "donut/output/style.hpp"

#include <chrono>
#include <span>

namespace donut {

/// A line for each part, each opening with `prefix`.
std::string answer_lines(std::span<const Solution> solutions, std::string_view prefix);

/// The line for a part that was asked for alone.
std::string bare_answer_line(const Solution& solution, std::string_view prefix);

struct StageTime {
    std::string_view stage;
    std::chrono::steady_clock::duration time;
};

std::string statistics(std::string_view source, const Maze& maze, const PortalGraph& graph,
                       std::span<const Solution> solutions, std::span<const StageTime> times);

} // namespace donut
