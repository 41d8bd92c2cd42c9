// The answers to one file, and how they were reached.
#pragma once

#include "donut/output/style.hpp"
#include "donut/solver/solver.hpp"

#include <chrono>
#include <span>

namespace donut {

/// A line for each part, opening with `prefix`. A `bare` one does not say which part it is.
std::string answer_lines(std::span<const Solution> solutions, std::string_view prefix, bool bare);

struct StageTime {
    std::string_view stage;
    std::chrono::steady_clock::duration time;
};

std::string statistics(std::string_view source, const Solved& solved,
                       std::span<const StageTime> times);

} // namespace donut
