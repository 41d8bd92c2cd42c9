// Runs that are made up from a form, for the reader's tests and its fuzz target.
#pragma once

#include "donut/debugger/why/attempt.hpp"

namespace donut::test {

/// A maze, by its answers alone.
struct Answers {
    Answer first;
    Answer second;
};

inline Attempt attempt_on(const Answers& maze, Part part, Run run) {
    Attempt attempt{{}, std::move(run)};
    attempt.trial.maze.right = {part, part == Part::one ? maze.first : maze.second};
    attempt.trial.maze.other_part.emplace(part == Part::one ? maze.second : maze.first);
    return attempt;
}

} // namespace donut::test
