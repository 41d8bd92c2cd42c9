// Part 2 under a limit on the level, and by that the shallowest of equally short routes.
//
// Chains do not know how deep they go on the way, so this searches the plain graph. A deep maze
// could take long, so the work is bounded, and past the bound no route is found.
#pragma once

#include "donut/model/route.hpp"

namespace donut {

/// Whether some route, however long, goes no deeper than `limit`.
bool has_route_within(const PortalGraph& graph, int limit);

/// A route as short as this one, and as shallow as can be found.
Solution shallowest(const PortalGraph& graph, Solution solution);

} // namespace donut
