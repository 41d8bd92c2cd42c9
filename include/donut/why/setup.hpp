// Signs that a solver never saw the mazes, so that its answers say nothing about it.
#pragma once

#include "donut/why/attempt.hpp"

#include <span>

namespace donut {

struct SetupProblem {
    enum class Cause : std::uint8_t { cannot_start, missing_file, fixed_file };

    Cause cause;
    std::string evidence; ///< The line that complains, or the number that never changes.
};

/// Looks at the first run.
std::optional<SetupProblem> failure_to_start(const Run& run);

/// Whether runs in which nothing follows the mazes print what they would from one fixed file: the
/// answer to the user's `file`, or the same numbers without having read the maze.
std::optional<SetupProblem> unchanging_answer(std::span<const Attempt> attempts,
                                              const std::optional<Trial>& file);

} // namespace donut
