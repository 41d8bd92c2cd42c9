// Checks the reader's choice, and asks the user if the verdict hangs on it.
//
// "reached ZZ at 396" above "792" is a wrong solver, and "Steps: 396" above the "792" of a timer is
// a right one. No rule can tell them apart, and the user can at a glance. But a question costs a
// second run, so there is none where the look of the lines settles it.
#pragma once

#include "donut/debugger/why/columns.hpp"

namespace donut {

/// `answers` is what was read from the `chosen` column. Nothing unless a person might take another
/// column for the answers, and that would change the verdict.
std::optional<InputError> question_about(const Candidate& chosen, const Column& answers,
                                         std::span<const Candidate> candidates, Runs attempts,
                                         Commas commas);

} // namespace donut
