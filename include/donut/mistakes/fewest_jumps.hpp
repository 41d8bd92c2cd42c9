// The lengths of all routes that take the fewest jumps. Which one a mistaken solver finds depends
// on the order of its queue, so each must be known.
//
// A search that counts only jumps sorts the states into layers. The sets of lengths are then built
// back from ZZ, a layer at a time. They can grow exponentially, so this too draws on the budget.
#pragma once

#include "donut/mistakes/replay.hpp"

namespace donut {

std::vector<Prediction> fewest_jump_lengths(Replayer& replayer);

} // namespace donut
