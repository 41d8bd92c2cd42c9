// The mazes that someone else's solver is tried on.
//
// Each tests one thing, and is otherwise as plain as can be. A run may take a second, so a maze is
// turned only where its edge or direction could matter. All have a route in both parts, since most
// solvers run both and never end without one. None needs more portals or levels than a real input,
// or more levels than it has portals.
#pragma once

#include "donut/trials/trial.hpp"

namespace donut {

/// In the order of the rungs. The first two are corridors of different lengths, and the first of
/// the rung `levels` has very different answers in the two parts.
std::vector<Trial> ladder(Part part);

/// The depths that `stairs` can make.
inline constexpr Span stair_depths{4, 150};

/// A maze whose shortest route in part 2 goes just this deep, and none less deep.
Trial stairs(int depth);

} // namespace donut
