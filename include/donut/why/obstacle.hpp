// Signs that a solver never saw the mazes, so that its answers say nothing about it.
#pragma once

#include "donut/why/attempt.hpp"

#include <span>

namespace donut {

struct Obstacle {
    enum class Kind : std::uint8_t { cannot_start, missing_file, fixed_file };

    Kind kind;
    std::string evidence; ///< The line that complains, or the number that never changes.
};

/// Goes by the first run.
std::optional<Obstacle> failure_to_start(const Run& run);

/// Whether all these runs printed the same answer, as from one maze. `file` may be null.
std::optional<Obstacle> unchanging_answer(std::span<const Attempt> attempts, const Trial* file);

} // namespace donut
