// The words for `why ANSWER`, which gives leads from one wrong answer, and for `generate --trap`.
#pragma once

#include "donut/mistakes/suspect.hpp"
#include "donut/trials/trap.hpp"

namespace donut {

/// What the solver does, with the variants that fit: "a jump costs 0 steps".
std::string fault_of(const Suspect& suspect);

/// A sentence for each thing that solvers tend to assume away, and this maze has.
std::vector<std::string> hints_for(const SolvedMaze& maze);

/// "20 is the result when a jump costs 0 steps."
std::string lead_text(Answer claimed, const Suspect& suspect);

/// `typed` is ANSWER as the user typed it.
std::string leads_text(std::string_view typed, const SolvedMaze& maze, const Leads& leads);

/// Names the mistakes whose replay ran out of budget.
Diagnostic budget_note(const Leads& leads);

std::string trap_text(const Mistake& mistake, const Trap& trap);

/// `typed` is the user's number, even one that stands for no route.
std::string leads_json(std::string_view file, Answer typed, const SolvedMaze& maze,
                       const Leads& leads);

} // namespace donut
