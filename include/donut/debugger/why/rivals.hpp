// Checks the reader's choice, and asks the user if the verdict hangs on it.
//
// "reached ZZ at 396" above "792" is a wrong solver, and "Steps: 396" above the "792" of a timer is
// a right one. No rule can tell them apart, and the user can at a glance. But a question costs a
// second run, so there is one only for a rival: another column for which all three of these hold.
//
// 1. It could be the answers. It is printed on every maze, and is no title and not the other part.
// 2. A person might take it for them. It looks more like an answer than the choice does; or it has
//    some other claim, and the choice's name or place does not settle the matter.
// 3. Reading it would change the verdict.
#pragma once

#include "donut/debugger/why/columns.hpp"

namespace donut {

/// `answers` is what was read from the `chosen` column. Nothing unless a person might take another
/// column for the answers, and that would change the verdict.
std::optional<InputError> question_about(const Candidate& chosen, const Column& answers,
                                         std::span<const Candidate> candidates, Runs runs,
                                         Commas commas);

} // namespace donut
