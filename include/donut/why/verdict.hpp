// The verdict on a solver, and which of its failures to show.
//
// Real solvers also have faults that no real input meets. So failures are compared with the "real
// failure": the one on the user's file, or else on a maze like the real inputs. A maze with a rare
// trait that the real failure lacks is an edge case, and may fail for a reason of its own.
#pragma once

#include "donut/why/pattern.hpp"

namespace donut {

enum class Verdict : std::uint8_t {
    right,           ///< Nothing fails.
    wrong,           ///< The user's maze fails. With none, a maze like real inputs does.
    wrong_elsewhere, ///< FILE passes, but a maze like real inputs fails, or it needs FILE's
                     ///< outline.
    wrong_on_trials, ///< Only smaller trials fail.
    slow,            ///< Edge cases aside, it only runs out of time, and only on large mazes.
    no_answer,       ///< It gave no answer on any maze.
};

/// What is known beyond the attempts that are judged.
struct Background {
    bool has_ever_answered;
    bool needs_outline;
};

Verdict decide(std::span<const Attempt> attempts, Background background);

/// Null if no real maze fails.
const Attempt* real_failure(std::span<const Attempt> attempts);

/// The rare traits that make no edge case. Without a real failure, they are those that some real
/// input has.
RareTraits usual_traits(std::span<const Attempt> attempts);

/// The smallest failure that has the pattern's trait or, without a pattern, that fails as the real
/// failure does. An edge case is chosen only if nothing else fails, and null if nothing fails.
const Attempt* failure_to_show(std::span<const Attempt> attempts,
                               const std::optional<Pattern>& pattern);

} // namespace donut
