// Which trial runs next, and for how long.
//
// A solver that hangs may fill the memory, and its author is waiting. So only one trial and the
// user's file may use up the whole timeout. After that a trial gets twice the solver's usual time,
// and only a few seconds are spent on further hangs. A solver that never hangs is never hurried.
#pragma once

#include "donut/why/attempt.hpp"

#include <span>

namespace donut {

/// The opening trials come first. Edge cases come last, so that a hang on one takes no time from
/// the mazes that matter. `file` is the user's maze, or null; it runs before the puzzle mazes.
std::vector<Trial> in_running_order(std::vector<Trial> trials, const Trial* file);

/// Takes the trial to run next out of `pending`. Nothing if none is worth running.
/// `follows_mazes` is whether any number in the solver's output has done so.
std::optional<Trial> take_next(std::vector<Trial>& pending, std::span<const Attempt> past,
                               bool follows_mazes);

/// Whether the solver has got to an answer or an end on some maze.
bool has_ever_finished(std::span<const Attempt> past);

double seconds_for(const Trial& trial, std::span<const Attempt> past, double timeout);

/// Whether the right answer stands anywhere in a solver's output. This serves only the time limits:
/// on the first runs, donut cannot know yet whether a solver that then hangs has answered.
bool may_have_answered(const Attempt& attempt);

} // namespace donut
