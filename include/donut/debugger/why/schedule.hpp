// In which order the trials run, and for how long.
//
// A solver that hangs may fill the memory, and its author is waiting. So it may use up the whole
// timeout once on a maze of full size. A smaller one gets that once too, or after a hang on the
// user's file ten times the solver's usual time. From then on a trial gets twice the usual time,
// and only a few seconds are spent on further hangs. A solver that never hangs is never hurried.
//
// The runs have not been read yet. All that counts is whether each ended, and whether
// and when it printed the right number.
#pragma once

#include "donut/debugger/why/attempt.hpp"

namespace donut {

/// Two corridors, and a maze whose parts differ. The maze of --only comes next.
inline constexpr int opening_trials = 3;

/// The corridors come first, and then the user's file: three runs show whether the solver reads its
/// mazes. Edge cases come last, so that a hang on one takes no time from the others.
std::vector<Trial> trials_for(const Plan& plan);

/// Nothing if the solver has hung too often for this trial to be run.
std::optional<double> seconds_for(const Trial& trial, Runs past, double timeout);

/// When a run that was killed had printed the right number, if that was well before its end.
std::optional<double> time_of_right_number(const TrialRun& one);

} // namespace donut
