// Compares how the solver fails a plain maze when it is small, and when it is stretched.
#include "donut/debugger/why/outline.hpp"

#include "donut/debugger/trials/likeness.hpp"
#include "donut/debugger/why/pattern.hpp"
#include "donut/debugger/why/reader.hpp"

namespace donut {
namespace {

/// Stretching changes every number, so any two wrong numbers count as the same failure.
bool fails_like(const Attempt& failure, const Attempt& other) {
    return other.failed() &&
           (other.outcome == failure.outcome || (other.answer() && failure.answer()));
}

/// A failure on a small, plain maze that no stretched one has repeated, or null. A larger maze
/// takes longer, so a hang there counts as a repeat.
const Attempt* failure_of_size(std::span<const Attempt> marked) {
    // A solver that gives a wrong number has at least found its way, so any other failure goes
    // first.
    const auto is_plain_failure = [](const Attempt& one) {
        return one.failed() && one.trial.is_plain() && !one.trial.is_stretched;
    };
    const Attempt& small = *std::ranges::max_element(marked, {}, [&](const Attempt& one) {
        return std::pair(is_plain_failure(one), !one.answer());
    });
    const bool is_repeated = std::ranges::any_of(marked, [&](const Attempt& one) {
        return one.trial.is_stretched && one.trial.is_plain() &&
               (fails_like(small, one) || one.hung());
    });
    return is_plain_failure(small) && !is_repeated ? &small : nullptr;
}

const Attempt* stretched_run_of(const Trial& trial, std::span<const Attempt> marked) {
    const auto found = std::ranges::find_if(marked, [&](const Attempt& one) {
        return one.trial.is_stretched && one.trial.drawing == trial.drawing;
    });
    return found != marked.end() ? &*found : nullptr;
}

} // namespace

std::optional<Trial> in_files_outline(const Trial& trial, const Plan& plan) {
    const std::optional<Outline> outline =
        plan.file && !trial.is_real() ? outline_of(plan.file->text) : std::nullopt;
    return outline ? stretched(trial, *outline) : std::nullopt;
}

std::vector<Trial> next_stretched(std::vector<Trial> trials, Runs runs, const Plan& plan) {
    if (!plan.file) {
        return {};
    }
    const Reading reading = read_answers(runs, plan.answer_after);
    const Attempt* small = failure_of_size(reading.attempts);
    if (small == nullptr || !in_files_outline(small->trial, plan)) {
        return {};
    }
    std::ranges::stable_sort(trials, {}, [&](const Trial& one) {
        return std::pair(one.drawing != small->trial.drawing, !one.is_plain());
    });
    std::vector<Trial> next;
    for (const Trial& trial : trials) {
        if (const auto large = stretched_run_of(trial, reading.attempts) == nullptr
                                   ? in_files_outline(trial, plan)
                                   : std::nullopt) {
            next.push_back(*large);
            if (trial.is_plain()) {
                break;
            }
        }
    }
    return next;
}

/// Stretching changes the order of a search, so some mazes pass by chance. The size counts as the
/// cause only if this kind of failure is far rarer among the stretched trials.
std::optional<OutlineNeed> outline_need(Runs runs, const Plan& plan) {
    if (plan.only || std::ranges::none_of(runs, &Trial::is_stretched, &TrialRun::trial)) {
        return std::nullopt;
    }
    const std::vector<Attempt> marked = read_answers(runs, plan.answer_after).attempts;
    const Attempt* failure = failure_of_size(marked);
    const Attempt* again = failure != nullptr ? stretched_run_of(failure->trial, marked) : nullptr;
    Tally small;
    Tally large;
    for (const Attempt& one : marked) {
        if (again != nullptr && !one.trial.is_real()) {
            (one.trial.is_stretched ? large : small).add(fails_like(*failure, one));
        }
    }
    return again != nullptr && chance_of(small, large) < 0.01
               ? std::optional(OutlineNeed{*failure, again->failed()})
               : std::nullopt;
}

} // namespace donut
