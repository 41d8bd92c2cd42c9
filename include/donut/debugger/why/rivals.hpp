// Checks the reader's choice, and finds any value that the user has to be asked about.
//
// "reached ZZ at 396" above "792" is a wrong solver, and "Steps: 396" above the "792" of a timer is
// a right one. No rule can tell them apart, and the user can at a glance. But a question costs a
// second run, so there is one only for a rival: another column for which all three of these hold.
//
// 1. It could be the answers. It is printed on every maze, and is no title, no mere detail and not
//    the other part.
// 2. A person might take it for them. It looks more like an answer than the choice does; or it has
//    some other claim, and the choice's name or place does not settle the matter.
// 3. Reading it would change the verdict.
#pragma once

#include "donut/debugger/why/columns.hpp"

namespace donut {

/// The reader's choice, and the runs on which it is checked.
struct Choice {
    const Candidate& chosen;
    const Column& answers; ///< What was read from it.
    Runs all_runs;
    std::vector<std::size_t> runs = {};       ///< Those that ended well or gave an answer.
    std::vector<std::size_t> with_route = {}; ///< Those of them with no words for no route.

    Part part() const { return all_runs.front().trial.maze.right.part; }
};

Choice choice_of(const Candidate& chosen, const Column& answers,
                 std::span<const Candidate> candidates, Runs runs);

/// The likeliest, or null.
const Candidate* rival_of(const Choice& choice, std::span<const Candidate> candidates);

/// A column that follows the mazes just where the answer is missing, or null. It may be the answer
/// in another form, as in "path 10" and "path BC-DE 396", or a debug line.
const Candidate* stand_in_for(const Choice& choice, std::span<const Candidate> candidates);

/// Whether another column follows the mazes too and disagrees, with no heading to settle it. On a
/// few mazes even a coordinate may follow them by chance.
bool has_competitor(const Choice& choice, std::span<const Candidate> candidates);

} // namespace donut
