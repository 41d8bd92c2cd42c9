// Runs that are made up from a form, for the reader's tests and its fuzz target.
#pragma once

#include "donut/debugger/why/attempt.hpp"

namespace donut::test {

/// A maze, by its answers alone.
struct Answers {
    Answer first;
    Answer second;
};

inline TrialRun run_on(const Answers& maze, Part part, Run run) {
    TrialRun one{{}, std::move(run)};
    one.trial.maze.right = {part, part == Part::one ? maze.first : maze.second};
    one.trial.maze.other_part.emplace(part == Part::one ? maze.second : maze.first);
    return one;
}

} // namespace donut::test
