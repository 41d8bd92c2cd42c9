// A maze with its right answer and route in one part: what a solver's answer is compared with.
#pragma once

#include "donut/solver/solver.hpp"

namespace donut {

struct SolvedMaze {
    PortalGraph graph;
    Solution right; ///< With its route, which is as shallow as a shortest route can be.
    int width;      ///< In tiles.
    int height;
    /// The answer to the other part. The outer optional is empty if donut refuses that part.
    std::optional<Answer> other_part = {};
    bool has_loop = false;            ///< Whether its corridors do, without any jump.
    bool has_shallower_route = false; ///< Whether some longer route stays on fewer levels.

    bool is_full_size() const { return std::max(width, height) > 80; }
    int depth() const { return deepest_level(graph, right); }
};

/// It must have been solved in one part, with the route.
SolvedMaze study(const Solved& solved);
SolvedMaze study(const std::string& text, Part part);

} // namespace donut
