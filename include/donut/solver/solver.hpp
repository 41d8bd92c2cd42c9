// The solver, from text to answers: parse the grid, contract it to a portal graph, and search that.
#pragma once

#include "donut/solver/model/route.hpp"
#include "donut/solver/parse/parse.hpp"

#include <functional>

namespace donut {

struct Solved {
    Parsed parsed;
    PortalGraph graph = {};
    std::vector<Solution> solutions = {};   ///< One for each part that was answered.
    std::optional<InputError> refusal = {}; ///< Why part 2 was asked for, and is not among them.
};

/// Is told the name of each stage as it ends.
using StageEnded = std::function<void(std::string_view stage)>;

/// Throws InputError unless the text holds exactly one valid maze.
Solved solve_text(
    std::string text, std::span<const Part> parts, Detail detail,
    const StageEnded& ended = [](std::string_view) {});

} // namespace donut
