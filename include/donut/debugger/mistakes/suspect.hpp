// Whether a mistake gives the answers that someone got.
#pragma once

#include "donut/debugger/mistakes/mistakes.hpp"

namespace donut {

/// A mistake, with those of its variants and limits that give every answer seen so far.
struct Suspect {
    const Mistake* mistake;
    std::vector<const Variant*> variants = {};
    Span limits = any_limit;
};

/// What the solver does, with the variants that fit: "a jump costs 0 steps".
std::string fault_of(const Suspect& suspect);

/// What a solver did on one maze.
struct Observation {
    const SolvedMaze& maze;
    Answer answer;
    std::size_t budget = large_budget; ///< For all the replays of this maze.
    bool hung = false;                 ///< If so, only a replay that is endless too fits.
    /// On a large maze, a mistaken search that would end may just be too slow. Such a hang rules
    /// out only a limit on the level, which makes a search shorter.
    bool may_be_slow = false;
};

struct Leads {
    std::vector<Suspect> matches = {};
    std::vector<std::string_view> unsettled = {}; ///< The mistakes whose replay ran out of budget.
};

/// The mistakes that predict all that was seen, of which there must be something.
Leads find_leads(std::span<const Observation> seen, std::span<const Mistake> among = mistakes());

} // namespace donut
