// What there is to say about one answer, and about a trap.
#pragma once

#include "donut/mistakes/suspect.hpp"
#include "donut/trials/trap.hpp"

namespace donut {

/// "20 is the result when a jump costs 0 steps."
std::string lead_text(Answer claimed, const Suspect& suspect);

/// `typed` is the answer in the user's own words.
std::string verdict_text(std::string_view typed, const Case& maze, const Verdict& verdict);

/// For a verdict with unsettled mistakes.
Diagnostic budget_note(const Verdict& verdict);

std::string trap_text(const Mistake& mistake, const Trap& trap);

} // namespace donut
