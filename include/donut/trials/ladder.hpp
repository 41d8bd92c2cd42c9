// The mazes that someone else's solver is tried on.
//
// Each rung tests one rule, on mazes that are otherwise as plain as can be, in four rotations. All
// have a route in both parts, since most solvers run both and never end without one. None needs
// more portals or levels than a real input, or more levels than it has portals.
#pragma once

#include "donut/mistakes/mistakes.hpp"

#include <string>
#include <vector>

namespace donut {

inline constexpr std::array<std::string_view, 8> rungs{"walk",     "jump",   "labels", "shape",
                                                       "shortest", "levels", "depth",  "mixed"};

/// The rung of the user's own maze, and its topic.
inline constexpr std::string_view file_rung = "file";

struct Trial {
    std::string_view rung;
    std::string_view topic;   ///< Names the maze, in all its rotations.
    std::string_view control; ///< The topic of a like maze without what is new in this one, if any.
    int turns;
    std::string text;
    Case maze;
};

/// In the order of the rungs.
std::vector<Trial> ladder(Part part);

/// The depths that `stairs` can make.
inline constexpr Span stair_depths{4, 150};

/// A maze whose one route in part 2 goes just this deep.
Trial stairs(int depth);

} // namespace donut
