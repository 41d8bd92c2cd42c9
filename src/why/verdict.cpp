// Compares each failure with the real one.
#include "donut/why/verdict.hpp"

#include <tuple>

namespace donut {
namespace {

/// In characters a side: up to this size, a maze can still be studied in an editor.
constexpr int readable_side = 81;

/// On a maze with no route, a search that does not end is wrong, since more time would not help.
bool is_only_slow(std::span<const Attempt> attempts) {
    const RareTraits usual = usual_traits(attempts);
    return std::ranges::all_of(attempts, [&](const Attempt& attempt) {
        const Trial& trial = attempt.trial;
        const bool needs_more_time = attempt.hung() && !trial.is_small() && trial.maze.right.steps;
        const bool is_set_aside = !trial.is_real() && is_edge_case(trial.maze, usual);
        return !attempt.failed() || needs_more_time || is_set_aside;
    });
}

bool is_users(const Attempt& attempt) { return attempt.trial.group >= Group::file; }

} // namespace

Verdict decide(std::span<const Attempt> attempts, Background background) {
    if (std::ranges::none_of(attempts, &Attempt::failed)) {
        return background.needs_outline ? Verdict::wrong_elsewhere : Verdict::right;
    }
    if (!background.has_ever_answered) {
        return Verdict::no_answer;
    }
    const Attempt* real = real_failure(attempts);
    if (real == nullptr) {
        return background.needs_outline ? Verdict::wrong_elsewhere : Verdict::wrong_on_trials;
    }
    if (is_only_slow(attempts)) {
        return Verdict::slow;
    }
    const bool file_passes = !is_users(*real) && std::ranges::any_of(attempts, is_users);
    return file_passes ? Verdict::wrong_elsewhere : Verdict::wrong;
}

const Attempt* real_failure(std::span<const Attempt> attempts) {
    const Attempt* found = nullptr;
    for (const Attempt& attempt : attempts) {
        if (attempt.failed() && attempt.trial.is_real() &&
            (found == nullptr || is_users(attempt))) {
            found = &attempt;
        }
    }
    return found;
}

RareTraits usual_traits(std::span<const Attempt> attempts) {
    if (const Attempt* real = real_failure(attempts)) {
        return rare_traits_of(real->trial.maze);
    }
    return rare_traits_of_real_inputs();
}

const Attempt* failure_to_show(std::span<const Attempt> attempts,
                               const std::optional<Pattern>& pattern) {
    const Attempt* real = real_failure(attempts);
    const RareTraits usual = usual_traits(attempts);
    const auto drawbacks = [&](const Attempt& attempt) {
        const Trial& trial = attempt.trial;
        const bool lacks_trait = pattern && !pattern->holds_for(trial.maze);
        // One bug can fail in several ways, so a readable maze beats a vast one that fails alike.
        const bool is_unreadable = trial.side() > readable_side;
        const bool fails_otherwise =
            !pattern && real != nullptr && attempt.outcome != real->outcome;
        const bool is_other_vast_maze = is_unreadable && &attempt != real;
        const bool is_hard_to_follow = !trial.is_small() || trial.group == Group::mixed;
        return std::tuple(!attempt.failed(), lacks_trait, is_edge_case(trial.maze, usual),
                          is_unreadable, fails_otherwise, is_other_vast_maze, is_hard_to_follow,
                          trial.side());
    };
    const auto best = std::ranges::min_element(attempts, {}, drawbacks);
    return best != attempts.end() && best->failed() ? &*best : nullptr;
}

} // namespace donut
