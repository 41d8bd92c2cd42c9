// Mazes whose routes are extreme for their size: one deep, and one long.
#pragma once

#include "donut/generate/random.hpp"

#include <string>

namespace donut {

/// A small maze whose shortest route needs more levels than it has ports.
///
/// Two cycles of q + 1 and q portals, with AA one level above the first. To end on level 0, a route
/// goes q - 1 times down one and q times up the other: q² levels, with only 4q + 6 ports. Going
/// back and forth between the cycles would be shallower, so they lie a long walk apart.
std::string deep_maze(Random& random);

/// A maze whose one route, in both parts, goes three levels down and up again four times.
std::string long_maze(Random& random);

} // namespace donut
