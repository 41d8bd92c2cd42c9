// The mistakes that need a search of their own, because no change to `Rules` describes them.
//
// Each function gives every answer that a solver with that mistake may print.
#pragma once

#include "donut/debugger/mistakes/replay.hpp"

namespace donut {

/// A limit on the level. Gives the claimed answer together with the limits that lead to it, or
/// nothing if no limit does. A higher limit never gives a longer route, so binary search finds
/// them.
std::vector<Prediction> limits_that_give(Replayer& replayer);

/// A search that counts jumps and not steps. Which of the routes with the fewest jumps it finds
/// depends on the order of its queue, so this gives the lengths of them all. They are built back
/// from ZZ, one jump at a time. Their number can grow exponentially, and counts against the budget.
std::vector<Prediction> fewest_jump_lengths(Replayer& replayer);

/// A record of visits that leaves out the level, so that each port keeps only the level of the
/// shortest way to it. It has the ports that a jump lands on. If it `records_walks` too, as a
/// search over tiles does, it has every port, ZZ included.
std::vector<Prediction> seen_once(Replayer& replayer, bool records_walks);

/// A search that tries everything on the levels it knows before it goes a level deeper. This gives
/// two answers, which mostly agree. One is from a queue that is ordered by level before steps. The
/// other is from a right search, under a limit on the level that is raised until there is a route.
std::vector<Prediction> shallowest_routes(Replayer& replayer);

} // namespace donut
