// Counts the failures, finds the real failure, marks the edge cases by it, and decides the verdict.
#include "donut/debugger/why/evidence.hpp"

#include "donut/debugger/why/traits.hpp"

namespace donut {
namespace {

/// The rare traits that make no edge case. Without a real failure they are those that some real
/// input has. If only other mazes fail and nothing else needs explaining, the smallest sets the
/// standard.
RareTraits usual_traits(const Evidence& evidence) {
    if (evidence.real_failure) {
        return rare_traits_of(evidence.real_failure->trial.maze);
    }
    RareTraits usual = rare_traits_of_real_inputs();
    const Attempt& first =
        *std::ranges::min_element(evidence.attempts, {}, [&](const Attempt& one) {
            return std::tuple(!one.failed(), is_edge_case(one.trial.maze, usual), one.trial.side);
        });
    if (first.failed() && !evidence.outline) {
        usual.merge(rare_traits_of(first.trial.maze));
    }
    return usual;
}

/// On a maze with no route, a search that does not end is wrong, since more time would not help.
bool allows_slow(const Attempt& attempt) {
    const bool needs_more_time = attempt.hung() && !attempt.trial.is_small() && attempt.right();
    const bool is_set_aside = attempt.is_edge_case && !attempt.trial.is_real();
    return !attempt.failed() || needs_more_time || is_set_aside;
}

/// A solver that is quick on the user's file of full size does not just lack time on one like it.
bool is_quick_on_file(const Evidence& evidence, const Attempt& failure) {
    const std::optional<Attempt>& on_file = evidence.on_file;
    const bool passes_full_size = on_file && !on_file->failed() && on_file->trial.is_full_size();
    return passes_full_size && 10 * on_file->run.seconds < failure.run.seconds;
}

Verdict verdict_on(const Evidence& evidence) {
    if (!evidence.real_failure && evidence.outline) {
        return Verdict::wrong_elsewhere;
    }
    if (!evidence.real_failure && evidence.total.failed > 0) {
        return Verdict::wrong_on_trials;
    }
    if (!evidence.real_failure) {
        return evidence.not_run > 0 ? Verdict::slow : Verdict::right;
    }
    if (std::ranges::all_of(evidence.attempts, allows_slow) &&
        !is_quick_on_file(evidence, *evidence.real_failure)) {
        return Verdict::slow;
    }
    const bool file_passes = evidence.on_file && !evidence.on_file->failed();
    return file_passes ? Verdict::wrong_elsewhere : Verdict::wrong;
}

/// With --only, the other runs just show where the answer is printed.
bool is_judged(const Attempt& attempt, const Plan& plan) {
    return !plan.only || attempt.trial.group == Group::only;
}

void count_in(Evidence& evidence, Attempt attempt) {
    const Trial& trial = attempt.trial;
    if (!trial.is_stairs) {
        --evidence.not_run;
    }
    if (attempt.failed()) {
        evidence.failed_groups.insert(trial.group);
    }
    if (trial.group == Group::puzzle) {
        evidence.puzzles.add(attempt.failed());
    }
    if (trial.group == Group::puzzle && evidence.outline) {
        return;
    }
    evidence.total.add(attempt.failed());
    if (trial.is_users()) {
        evidence.on_file = attempt;
    }
    // The user's maze runs before the others.
    if (attempt.failed() && trial.is_real() && !evidence.real_failure) {
        evidence.real_failure = attempt;
    }
    evidence.attempts.push_back(std::move(attempt));
}

void mark_edge_cases(Evidence& evidence) {
    const RareTraits usual = usual_traits(evidence);
    for (Attempt& attempt : evidence.attempts) {
        attempt.is_edge_case = !attempt.trial.is_stairs && is_edge_case(attempt.trial.maze, usual);
        evidence.has_failure_to_explain |= attempt.failed() && !attempt.is_edge_case;
    }
}

} // namespace

Evidence weigh(Reading reading, std::optional<OutlineNeed> outline, std::size_t planned,
               const Plan& plan) {
    const bool has_ever_answered = std::ranges::any_of(reading.attempts, &Attempt::answered);
    Evidence evidence{.outline = std::move(outline),
                      .not_run = plan.only ? 1 : static_cast<std::ptrdiff_t>(planned),
                      .follows_mazes = reading.follows_mazes};
    if (evidence.outline) {
        evidence.failed_groups.insert(evidence.outline->small.trial.group);
    }
    for (Attempt& attempt : reading.attempts) {
        if (is_judged(attempt, plan)) {
            count_in(evidence, std::move(attempt));
        }
    }
    mark_edge_cases(evidence);
    evidence.verdict = has_ever_answered ? verdict_on(evidence) : Verdict::no_answer;
    return evidence;
}

} // namespace donut
