// Goes by the outcomes and times of the runs so far.
#include "donut/why/schedule.hpp"

#include "donut/why/printout.hpp"
#include "donut/why/traits.hpp"

namespace donut {
namespace {

// In seconds. A maze of full size may take far longer than the small ones suggest.
constexpr double slack_for_small = 0.25;
constexpr double slack_for_full_size = 2;
constexpr double most_on_further_hangs = 3;

/// How long the solver took to end, or to answer before it hung. Nothing if it did neither.
std::optional<double> time_to_answer(const Attempt& attempt) {
    if (attempt.run.status) {
        return attempt.run.seconds;
    }
    return may_have_answered(attempt) ? std::optional(attempt.run.last_printed_at) : std::nullopt;
}

/// The longest time so far. The very first run may include a build, so it counts only if no other
/// does.
std::optional<double> usual_time(std::span<const Attempt> past, bool with_real_mazes) {
    std::optional<double> longest;
    for (const Attempt& attempt : past.subspan(1)) {
        if (with_real_mazes || !attempt.trial.is_real()) {
            longest = std::max(longest, time_to_answer(attempt));
        }
    }
    return longest ? longest : time_to_answer(past.front());
}

bool hung_on_a_trial(const Attempt& attempt) {
    return attempt.hung() && attempt.trial.group < Group::file;
}

bool hangs_leave_time_for(const Trial& trial, std::span<const Attempt> past) {
    int hangs = 0;
    int hangs_in_group = 0;
    double on_further_hangs = 0;
    for (const Attempt& attempt : past) {
        if (hung_on_a_trial(attempt)) {
            on_further_hangs += hangs++ > 0 ? attempt.run.seconds : 0;
            hangs_in_group += attempt.trial.group == trial.group ? 1 : 0;
        }
    }
    // The verdict rests on the real mazes, so each of their groups is tried whatever came before.
    if (trial.is_real() || hangs == 0) {
        return hangs_in_group == 0;
    }
    // It takes all the opening trials to learn that a solver answers, and hangs only afterwards.
    const bool has_time = trial.is_opening || on_further_hangs < most_on_further_hangs;
    return has_time && hangs_in_group < 2 && usual_time(past, false);
}

} // namespace

std::vector<Trial> in_running_order(std::vector<Trial> trials, const Trial* file) {
    if (file != nullptr) {
        trials.insert(std::ranges::find_if(trials, &Trial::is_real), *file);
    }
    const RareTraits usual =
        file != nullptr ? rare_traits_of(file->maze) : rare_traits_of_real_inputs();
    std::ranges::stable_partition(
        trials, [&](const Trial& trial) { return !is_edge_case(trial.maze, usual); });
    std::ranges::stable_partition(trials, &Trial::is_opening);
    return trials;
}

std::optional<Trial> take_next(std::vector<Trial>& pending, std::span<const Attempt> past,
                               bool follows_mazes) {
    const bool gave_a_number =
        follows_mazes || std::ranges::any_of(past, [](const Attempt& attempt) {
            return attempt.answer.has_value();
        });
    // If nothing follows the corridors, a real maze shows whether the solver reads its input at
    // all.
    const bool needs_real_maze =
        !follows_mazes && std::ranges::none_of(past, &Trial::is_real, &Attempt::trial);
    const auto next = std::ranges::find_if(pending, [&](const Trial& trial) {
        if (needs_real_maze && trial.group != Group::walk && !trial.is_real()) {
            return false;
        }
        // From a solver that gives no number on the plainest mazes, the other small ones get none.
        const bool can_add_something =
            gave_a_number || trial.group <= Group::jump || trial.is_real();
        return can_add_something && hangs_leave_time_for(trial, past);
    });
    if (next == pending.end()) {
        return std::nullopt;
    }
    Trial trial = std::move(*next);
    pending.erase(next);
    return trial;
}

bool has_ever_finished(std::span<const Attempt> past) { return usual_time(past, true).has_value(); }

double seconds_for(const Trial& trial, std::span<const Attempt> past, double timeout) {
    if (trial.group >= Group::file || std::ranges::none_of(past, hung_on_a_trial)) {
        return timeout;
    }
    const bool is_first_stretched =
        trial.is_stretched && std::ranges::none_of(past, &Trial::is_stretched, &Attempt::trial);
    const bool is_full_size = trial.is_real() || is_first_stretched;
    return std::min(timeout, 2 * usual_time(past, is_full_size).value_or(0) +
                                 (is_full_size ? slack_for_full_size : slack_for_small));
}

bool may_have_answered(const Attempt& attempt) {
    const Solution& right = attempt.trial.maze.right;
    return std::ranges::any_of(
        take_apart(attempt.run.out, right.part).values,
        [&](const Value& value) { return as_answer(value.text, right.steps) == right.steps; });
}

} // namespace donut
