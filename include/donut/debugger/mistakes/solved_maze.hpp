// A maze with its right answer and route in one part: what a solver's answer is compared with.
#pragma once

#include "donut/solver/model/route.hpp"
#include "donut/solver/parse/parse.hpp"

namespace donut {

struct SolvedMaze {
    PortalGraph graph;
    Solution right; ///< With its route, which is as shallow as a shortest route can be.
    /// The answer to the other part. The outer optional is empty if donut refuses that part.
    std::optional<Answer> other_part;
    int width; ///< In tiles.
    int height;
    bool has_loop;            ///< Whether its corridors do, without any jump.
    bool has_shallower_route; ///< Whether some longer route stays on fewer levels.

    bool is_full_size() const { return std::max(width, height) > 80; }
    int depth() const { return deepest_level(graph, right); }
};

/// `right` must include its route.
SolvedMaze study(const Parsed& parsed, PortalGraph graph, Solution right);
SolvedMaze study(const std::string& text, Part part);

} // namespace donut
