// Portal graph to answer and route.
//
// Part 1 is Dijkstra's algorithm. Part 2 is A*, which is quick but need not end, so it has a
// budget; past that, excursions settle the matter in polynomial time.
#pragma once

#include "donut/search/a_star.hpp"
#include "donut/search/chains.hpp"

namespace donut {

/// For part 2, every portal must have one inner and one outer end.
Solution solve(const Chains& chains, Part part, Detail detail = Detail::steps);

/// Part 2 by A* alone. Gives nothing if the budget runs out.
std::optional<Solution> solve_by_levels(const Chains& chains, Budget budget, Detail detail);

} // namespace donut
