// In which order the trials run, and for how long.
//
// A solver that hangs may fill the memory, and its author is waiting. So it may use up the whole
// timeout once on a maze of full size, and once on a smaller one. After that a trial gets twice the
// solver's usual time, and only a few seconds are spent on further hangs. A solver that never hangs
// is never hurried.
//
// The runs have not been read yet. All that counts is whether each ended, and whether
// and when it printed the right number.
#pragma once

#include "donut/debugger/why/attempt.hpp"

#include <span>

namespace donut {

/// The corridors come first, and then `file` if there is one: three runs show whether the solver
/// reads its mazes. Edge cases come last, so that a hang on one takes no time from the others.
std::vector<Trial> in_running_order(std::vector<Trial> trials, const std::optional<Trial>& file);

/// Nothing if the solver has hung too often for this trial to be run.
std::optional<double> seconds_for(const Trial& trial, std::span<const Attempt> past,
                                  double timeout);

/// When a run that was killed had printed the right number, if that was well before its end.
std::optional<double> time_of_right_number(const Attempt& attempt);

} // namespace donut
