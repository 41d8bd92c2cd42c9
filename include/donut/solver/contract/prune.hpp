// Two ways to remove tiles that no shortest walk needs. Each takes time linear in the area.
#pragma once

#include "donut/solver/model/grid.hpp"

namespace donut {

/// Fills every dead end that holds no port, which in a real input is most of the maze. Each tile
/// that is left is a port's, or has at least two open neighbours.
///
/// A sweep fills the last tile of every dead end, 64 tiles to a word and without a branch. Sweeping
/// until nothing changes would be quadratic on a long dead end, so the sweeps are few and what they
/// leave is followed tile by tile.
Grid fill_dead_ends(Grid open, const Grid& ports);

/// Thins open floors to a few lines. This leaves the distances between ports as they are, and makes
/// no new dead end.
///
/// A straight run of open tiles is kept if it holds a port or has a wall along its side. A walk
/// along any other run can slide sideways without growing longer, until it meets one that is kept.
Grid thin_floors(Grid open, const Grid& ports);

} // namespace donut
