// Whether a mistake gives the answers that someone got.
#pragma once

#include "donut/debugger/mistakes/mistakes.hpp"

namespace donut {

/// A mistake, with those of its variants and limits that give every answer seen so far.
struct Suspect {
    const Mistake* mistake;
    std::vector<const Variant*> variants = {};
    Span limits = any_limit;
    /// Whether a replay of the latest maze ran out of budget, so that a variant which fits may be
    /// missing.
    bool cut_short = false;

    bool fits() const { return !variants.empty(); }
};

/// The mistake with all its variants, or with none in a part that it does not concern.
Suspect suspect_of(const Mistake& mistake, Part part);

/// The suspect without the variants and limits that do not give the replayer's claimed answer. If
/// the solver `hung`, only a variant whose replay is endless too stays.
Suspect narrowed(const Suspect& suspect, Replayer& replayer, bool hung = false);

/// What the solver does, with the variants that fit: "a jump costs 0 steps".
std::string fault_of(const Suspect& suspect);

/// The mistakes that give one wrong answer.
struct Leads {
    Answer claimed;
    std::vector<Suspect> matches = {};
    std::vector<std::string_view> unsettled = {}; ///< The mistakes whose replay ran out of budget.
};

/// A right answer has no leads.
Leads find_leads(const SolvedMaze& maze, Answer claimed);

} // namespace donut
