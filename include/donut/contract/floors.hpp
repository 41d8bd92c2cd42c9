// Thins open floors to the few lines that shortest walks need.
//
// A straight run of open tiles is kept if it holds a port or has a wall along its side. A walk
// along any other run can slide sideways without growing longer, until it meets one that is kept.
// The time is linear in the area.
#pragma once

#include "donut/model/grid.hpp"

namespace donut {

/// Leaves the distances between ports as they are, and makes no new dead end.
Grid thin_floors(Grid open, const Grid& ports);

} // namespace donut
