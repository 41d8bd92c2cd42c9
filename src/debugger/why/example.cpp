// Ranks the failures.
#include "donut/debugger/why/example.hpp"

namespace donut {
namespace {

/// Whether some maze passes that has all of this one's rare traits, so that those alone do not
/// explain its failure.
bool has_passing_peer(const Attempt& failure, const Evidence& evidence) {
    return std::ranges::any_of(evidence.attempts, [&](const Attempt& one) {
        return !one.failed() && !is_edge_case(failure.trial.maze, rare_traits_of(one.trial.maze));
    });
}

/// How well a failure shows the cause of the verdict, from best to worst.
enum class Bearing : std::uint8_t { on_trial, on_small_edge_case, on_real_maze, none };

/// For a slow solver, any hang bears on the verdict, and otherwise any failure but an edge case.
/// But a real maze is too large to follow, so a small edge case is better unless its rarity
/// explains it.
Bearing bearing_of(const Attempt& one, const Evidence& evidence) {
    const bool counts =
        evidence.verdict == Verdict::slow ? one.hung() : one.failed() && !one.is_edge_case;
    if (counts) {
        return one.trial.is_real() ? Bearing::on_real_maze : Bearing::on_trial;
    }
    const std::optional<Attempt>& real = evidence.real_failure;
    const bool fails_alike = real && one.outcome == real->outcome && one.trial.is_small();
    return fails_alike && has_passing_peer(one, evidence) ? Bearing::on_small_edge_case
                                                          : Bearing::none;
}

} // namespace

const Attempt& failure_to_show(const Evidence& evidence, const std::optional<Pattern>& pattern) {
    const bool needs_answer = evidence.has_wrong_answers_and_hangs();
    return *std::ranges::min_element(evidence.attempts, {}, [&](const Attempt& one) {
        const Bearing bearing = bearing_of(one, evidence);
        const bool shows_pattern = pattern && pattern->holds_for(one) && pattern->counts(one);
        return std::tuple(bearing == Bearing::none, needs_answer && !one.answered(), bearing,
                          !one.trial.is_small(), !shows_pattern,
                          one.trial.is_real() ? unreached : one.trial.side);
    });
}

} // namespace donut
