// Whether a mistake gives the answers that someone got.
#pragma once

#include "donut/mistakes/mistakes.hpp"

namespace donut {

/// A mistake, with those of its variants and limits that give every answer seen so far.
struct Suspect {
    const Mistake* mistake;
    std::vector<const Variant*> variants = {};
    Span limits = any_limit;
    /// Whether a replay of the last maze was cut short, so that a variant may be missing.
    bool cut_short = false;

    bool fits() const { return !variants.empty(); }
};

/// Before any answer is seen. It does not fit in a part that it does not concern.
Suspect suspect_of(const Mistake& mistake, Part part);

/// What is left after the replayer's claimed answer. A solver that `hung` is matched only by a
/// replay that is endless too.
Suspect narrowed(const Suspect& suspect, Replayer& replayer, bool hung = false);

/// What one answer has to say.
struct Leads {
    Answer claimed;
    std::vector<Suspect> matches = {};
    std::vector<std::string_view> unsettled = {}; ///< The names of those that were cut short.
};

/// A right answer has no leads.
Leads find_leads(const SolvedMaze& maze, Answer claimed);

} // namespace donut
