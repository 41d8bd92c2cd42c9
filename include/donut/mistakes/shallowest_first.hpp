// Part 2 by a search that tries everything on the levels it knows before it goes a level deeper.
//
// It finds a route on the fewest levels. In real inputs that is a shortest one too.
#pragma once

#include "donut/mistakes/replay.hpp"

namespace donut {

/// Two answers, which mostly agree: that of a queue ordered by level before steps, and that of a
/// right search under a limit on the level that is raised until there is a route.
std::vector<Prediction> shallowest_routes(Replayer& replayer);

} // namespace donut
