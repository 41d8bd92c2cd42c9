// Which of a solver's failures is about the bug that costs the user their answer.
//
// Real solvers also have faults that no real input meets. So the failure on the user's file, or
// else on a maze like the real ones, is the yardstick. A maze with an oddity that this one lacks is
// an edge case: it may fail for a reason of its own.
#pragma once

#include "donut/why/attempt.hpp"

#include <span>

namespace donut {

/// The failure on the user's file, or else the first on a maze like the real ones, or else null.
const Attempt* real_failure(std::span<const Attempt> attempts);

/// The oddities that make no edge case. Until a real failure narrows them, they are those of the
/// user's file and of the real inputs.
Oddities usual_oddities(std::span<const Attempt> attempts);

bool is_edge_case(const Trial& trial, const Oddities& usual);

/// The smallest that fails as the real failure does, and an edge case only if nothing else fails.
const Attempt* failure_to_show(std::span<const Attempt> attempts);

/// Whether, edge cases aside, it failed only by running out of time on large mazes.
bool is_only_slow(std::span<const Attempt> attempts);

/// The words for each control of the trial that the solver passed.
std::vector<std::string> passed_controls(const Trial& trial, std::span<const Attempt> attempts);

} // namespace donut
