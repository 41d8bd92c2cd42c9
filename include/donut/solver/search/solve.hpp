// Portal graph to answer and route.
//
// Part 1 is Dijkstra's algorithm. Part 2 is A*, which is quick but need not end, so it has a
// budget; past that, excursions settle the matter in polynomial time.
#pragma once

#include "donut/solver/search/a_star.hpp"
#include "donut/solver/search/chains.hpp"

namespace donut {

/// For part 2, every portal must have one inner and one outer end.
Solution solve(const Chains& chains, Part part, Detail detail = Detail::steps);

/// Part 2 by A* alone. Gives nothing if the budget runs out.
std::optional<Solution> solve_by_levels(const Chains& chains, Budget budget, Detail detail);

/// Whether some route in part 2, however long, goes no deeper than `limit`. The work is bounded,
/// and past the bound no route is found.
bool has_route_within(const PortalGraph& graph, int limit);

/// A route as short as this one, and as shallow as can be found.
Solution shallowest(const PortalGraph& graph, Solution solution);

} // namespace donut
