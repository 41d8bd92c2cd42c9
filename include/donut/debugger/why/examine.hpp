// `why --solver` from start to end: runs the trials, weighs what they show, and looks for the
// cause.
#pragma once

#include "donut/debugger/mistakes/suspect.hpp"
#include "donut/debugger/why/pattern.hpp"

namespace donut {

/// All that was found. The text and the JSON only put it into words.
struct Report {
    Part part;
    std::size_t runs = 0;
    Evidence evidence = {};

    std::optional<Attempt> failure = {}; ///< The one to show.
    std::optional<Pattern> pattern = {};
    std::optional<Suspect> mistake = {};
    std::vector<Suspect> leads = {}; ///< Only where no mistake is named.

    /// Whether there are failures that neither a mistake nor the outline explains.
    bool needs_symptom() const { return evidence.has_failure_to_explain && !mistake; }
};

/// Throws InputError for a solver that never sees the mazes, or whose answer is in doubt.
Report examine(const Solver& solver, const Plan& plan);

} // namespace donut
