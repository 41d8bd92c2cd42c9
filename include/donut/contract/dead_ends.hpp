// Fills every dead end that holds no port. In a real input that is most of the maze.
//
// A sweep fills the last tile of every dead end, 64 tiles to a word and without a branch. Sweeping
// until nothing changes would be quadratic on a long dead end, so the sweeps are few and what they
// leave is followed tile by tile. The time is linear in the area.
#pragma once

#include "donut/model/grid.hpp"

namespace donut {

/// The open tiles that are left. Each is a port's, or has at least two open neighbours.
Grid fill_dead_ends(Grid open, const Grid& ports);

} // namespace donut
