// Some solvers take the size or the hole of their own input for granted, and fail the small mazes.
// So after a failure on a plain maze, the trials are run again, stretched to the outline of the
// user's file. Afterwards, either the small runs count or the stretched ones do.
#pragma once

#include "donut/debugger/why/attempt.hpp"

namespace donut {

/// Nothing if there is no file, or the trial is a real maze or does not fit.
std::optional<Trial> in_files_outline(const Trial& trial, const Plan& plan);

/// Which of the trials to run next, stretched: the plain ones one at a time, and then the rest.
/// None once a plain maze has failed as it did when it was small.
std::vector<Trial> next_stretched(std::vector<Trial> trials, Runs runs, const Plan& plan);

/// A solver takes the size or the hole of the user's file for granted.
struct OutlineNeed {
    Attempt small;    ///< A trial that it fails.
    bool still_fails; ///< Whether it fails that in the file's outline too, but in another way.
};

std::optional<OutlineNeed> outline_need(Runs runs, const Plan& plan);

} // namespace donut
