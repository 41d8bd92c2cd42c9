// What part 2 gives under a limit on the level.
//
// A higher limit never gives a longer route, so binary search finds the limits that give an answer.
#pragma once

#include "donut/mistakes/replay.hpp"

namespace donut {

/// A route as short as this one, and as shallow as a budget allows to find.
Solution shallowest(const PortalGraph& graph, Solution solution);

/// The claimed answer, with the limits that give it as its variants; or word that the budget ran
/// out. The solution must include its route.
std::vector<Reading> limits_that_give(const Solution& right, Replayer& replayer);

} // namespace donut
