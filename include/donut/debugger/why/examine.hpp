// `why --solver` from start to end: runs the trials, weighs what they show, and looks for the
// cause.
#pragma once

#include "donut/debugger/mistakes/suspect.hpp"
#include "donut/debugger/why/pattern.hpp"
#include "donut/debugger/why/session.hpp"

namespace donut {

/// All that was found. The text and the JSON only put it into words.
struct Report {
    Part part;
    std::size_t runs = 0;
    std::size_t not_run = 0;
    Reading reading = {};
    Evidence evidence = {};

    std::optional<Attempt> failure = {}; ///< The one to show.
    std::optional<Pattern> pattern = {};
    std::optional<Suspect> mistake = {};
    std::vector<Suspect> leads = {}; ///< Only where no mistake is named.
};

/// Throws InputError for a solver that never sees the mazes.
Report examine(const Solver& solver, const Plan& plan);

} // namespace donut
