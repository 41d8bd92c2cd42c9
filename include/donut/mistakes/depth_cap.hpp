// What part 2 gives under a limit on the level.
//
// A higher limit never gives a longer route, so binary search finds the limits that give an answer.
#pragma once

#include "donut/mistakes/replay.hpp"

namespace donut {

/// The claimed answer, with the limits that give it; or word that the budget ran out; or nothing.
std::vector<Prediction> limits_that_give(Replayer& replayer);

} // namespace donut
