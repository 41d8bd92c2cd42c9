// Signs that a solver never saw the mazes, so that its answers say nothing about it.
#pragma once

#include "donut/why/attempt.hpp"

#include <span>

namespace donut {

struct SetupProblem {
    enum class Kind : std::uint8_t { cannot_start, missing_file, fixed_file };

    Kind kind;
    std::string evidence; ///< The line that complains, or the number that never changes.
};

/// Looks at the first run.
std::optional<SetupProblem> failure_to_start(const Run& run);

/// Whether all these runs printed the same answer, as they would from one fixed file. `file` is the
/// user's maze, or null.
std::optional<SetupProblem> unchanging_answer(std::span<const Attempt> attempts, const Trial* file);

/// Whether nothing in these runs shows that the solver reads the mazes: all ended in the same way,
/// with the same answer or with none.
bool behaves_alike(std::span<const Attempt> attempts);

} // namespace donut
