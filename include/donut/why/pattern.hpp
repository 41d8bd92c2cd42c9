// What the failing mazes have in common.
//
// A pattern is a trait that only failures have and that most of them have. It is a fact about the
// runs and not a guess, so it also covers bugs that have no name. There are about a hundred traits,
// so one that would fit by chance more than once in a thousand times is not reported.
#pragma once

#include "donut/why/attempt.hpp"
#include "donut/why/traits.hpp"

#include <span>

namespace donut {

struct Pattern {
    const Trait* trait;
    Steps least; ///< Of the trait's measure. It is 1 for a yes or no.

    bool holds_for(const SolvedMaze& maze) const { return trait->measure(maze) >= least; }

    /// Completes "a maze whose".
    std::string clause() const;
};

/// `usual` says which failures are edge cases; a pattern need not cover those. It must cover the
/// real failure, unless that is null.
std::optional<Pattern> find_pattern(std::span<const Attempt> attempts, const RareTraits& usual,
                                    const Attempt* real);

/// "It fails on all 9 mazes whose route leaves by the bottom edge, and passes 30 of the other 31."
/// The counts are of all the attempts, edge cases too.
std::string pattern_text(const Pattern& pattern, std::span<const Attempt> attempts);

} // namespace donut
