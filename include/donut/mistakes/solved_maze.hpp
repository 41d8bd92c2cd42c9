// All that is known about a maze in one part: what a solver's answer is held against.
#pragma once

#include "donut/mistakes/oddities.hpp"
#include "donut/parse/parse.hpp"

namespace donut {

struct SolvedMaze {
    PortalGraph graph;
    Solution right;                   ///< With its route.
    std::optional<Answer> other_part; ///< Nothing if that part is refused.
    Oddities oddities;
    int width; ///< In tiles.
    int height;

    int depth() const { return deepest_level(graph, right); }
};

/// The solution must include its route.
SolvedMaze study(const Parsed& parsed, PortalGraph graph, Solution right);
SolvedMaze study(const std::string& text, Part part);

} // namespace donut
