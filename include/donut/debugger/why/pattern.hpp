// Where a solver fails: the trait that best sets its failures apart.
//
// A pattern is a fact about the runs and not a guess, so it also covers bugs that have no name. A
// real bug seldom follows a trait without exception, so a pattern has the counts on both sides.
#pragma once

#include "donut/debugger/why/evidence.hpp"
#include "donut/debugger/why/traits.hpp"

namespace donut {

struct Pattern {
    const Trait* trait;
    Steps least; ///< Of the trait's measure. It is 1 for a yes or no.
    /// If set, only failures of this kind count.
    std::optional<Outcome> outcome = {};
    Tally with = {};
    Tally without = {};
    Steps most_without = 0; ///< The true limit may lie anywhere between this and `least`.

    bool holds_for(const Attempt& one) const { return trait->measure(one.trial.maze) >= least; }
    bool counts(const Attempt& one) const {
        return outcome ? one.outcome == outcome : one.failed();
    }
};

/// The real failure must have the trait, and exceptions must be few.
std::optional<Pattern> find_pattern(const Evidence& evidence);

/// Fisher's exact test: how often the first set would get at least so many of the failures, if they
/// fell at random.
double chance_of(Tally first, Tally second);

} // namespace donut
