// Part 2 by a search whose record of visits leaves out the level.
//
// A state is a port alone. It keeps the level of the shortest way to it, and all others are lost.
#pragma once

#include "donut/mistakes/replay.hpp"

namespace donut {

/// It records the ports that it jumps to.
std::vector<Prediction> landings_seen_once(Replayer& replayer);

/// It records every port that it comes to, ZZ too, which is what a search over tiles amounts to.
std::vector<Prediction> ports_seen_once(Replayer& replayer);

} // namespace donut
