// What part 2 gives under a limit on the level.
//
// A higher limit never gives a longer route, so binary search finds the limits that give an answer.
#pragma once

#include "donut/mistakes/replay.hpp"

namespace donut {

/// The lowest limit that gives the right answer. If the budget runs out, the lowest known to.
/// The solution must have a route.
int levels_needed(const PortalGraph& graph, const Solution& right);

/// The claimed answer and the limits that give it, if some do; or word that the budget ran out.
std::vector<Reading> limits_that_give(const PortalGraph& graph, const Solution& right,
                                      Answer claimed);

} // namespace donut
