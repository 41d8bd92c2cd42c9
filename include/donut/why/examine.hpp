// `why --solver` from start to end: runs the trials, decides the verdict, and looks for the cause.
#pragma once

#include "donut/mistakes/suspect.hpp"
#include "donut/why/session.hpp"
#include "donut/why/verdict.hpp"

namespace donut {

/// All that was found. The text and the JSON only put it into words.
struct Report {
    Part part;
    std::optional<SetupProblem> problem = {}; ///< If set, nothing below is.
    Verdict verdict = Verdict::right;
    std::size_t runs = 0;
    std::vector<Attempt> attempts = {}; ///< Those that are judged, in the order of their groups.
    std::vector<Group> not_run = {};    ///< The group of each trial that was left out.
    std::optional<OutlineNeed> outline = {};
    /// With an outline, the mazes like real inputs are kept apart from `attempts`. They cannot be
    /// stretched, so they say nothing of any other bug.
    std::vector<Attempt> unstretched_puzzles = {};

    std::optional<Attempt> failure = {}; ///< The one to show.
    std::optional<Pattern> pattern = {};
    std::optional<Suspect> mistake = {};
    std::vector<Suspect> leads = {}; ///< Only where no mistake is named.

    bool is_reading_unsure = false;
    std::optional<Doubt> doubt = {};
};

Report examine(const Solver& solver, const Plan& plan);

} // namespace donut
