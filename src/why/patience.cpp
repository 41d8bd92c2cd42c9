// Goes by the times of the runs so far.
#include "donut/why/patience.hpp"

namespace donut {
namespace {

// In seconds. A maze of full size may take far longer than the small ones suggest.
constexpr double slack_for_small = 0.25;
constexpr double slack_for_real = 2;
constexpr double most_on_further_hangs = 3;

/// Nothing for a hang. On the corridors it is not yet known whether what was printed is the answer.
std::optional<double> time_to_answer(const Attempt& attempt) {
    if (attempt.run.status) {
        return attempt.run.seconds;
    }
    const bool may_have_answered =
        attempt.trial.group == Group::walk && (attempt.quote || !attempt.run.out.empty());
    return !attempt.hung() || may_have_answered ? std::optional(attempt.run.last_printed_at)
                                                : std::nullopt;
}

/// The longest on a maze like this one. The first run may include a build, so it counts only alone.
std::optional<double> usual_time(const Trial& trial, std::span<const Attempt> past) {
    std::optional<double> longest;
    for (const Attempt& attempt : past.subspan(1)) {
        if (trial.is_real() || !attempt.trial.is_real()) {
            longest = std::max(longest, time_to_answer(attempt));
        }
    }
    return longest ? longest : time_to_answer(past.front());
}

bool hung_on_a_trial(const Attempt& attempt) {
    return attempt.hung() && attempt.trial.group != Group::file;
}

} // namespace

double seconds_for(const Trial& trial, std::span<const Attempt> past, double timeout) {
    if (trial.group == Group::file || std::ranges::none_of(past, hung_on_a_trial)) {
        return timeout;
    }
    const double slack = trial.is_real() ? slack_for_real : slack_for_small;
    return std::min(timeout, 2 * usual_time(trial, past).value_or(0) + slack);
}

bool is_worth_running(const Trial& trial, std::span<const Attempt> past) {
    int hangs = 0;
    int hangs_in_group = 0;
    double on_further_hangs = 0;
    for (const Attempt& attempt : past) {
        if (hung_on_a_trial(attempt)) {
            on_further_hangs += hangs++ > 0 && !attempt.trial.is_real() ? attempt.run.seconds : 0;
            hangs_in_group += attempt.trial.group == trial.group ? 1 : 0;
        }
    }
    // The verdict rests on the real mazes, so each of their groups is tried whatever came before.
    if (trial.is_real() || hangs == 0) {
        return hangs_in_group == 0;
    }
    // It takes three runs to learn that a solver answers, and only then hangs in the other part.
    const bool has_time = past.size() < 3 || on_further_hangs < most_on_further_hangs;
    return usual_time(trial, past) && hangs_in_group < 2 && has_time;
}

} // namespace donut
