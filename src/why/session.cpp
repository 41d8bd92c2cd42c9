// First one run and the marking of runs, then all the trials, and then the file's outline.
#include "donut/why/session.hpp"

#include "donut/trials/likeness.hpp"
#include "donut/why/schedule.hpp"

namespace donut {
namespace {

/// Silence is right on a maze with no route, if the solver has shown that it can answer.
Outcome outcome_of(const Attempt& attempt, bool has_ever_answered) {
    if (!attempt.answered() && attempt.run.status != 0) {
        return attempt.run.status ? Outcome::crash : Outcome::timeout;
    }
    if (attempt.answer() == attempt.right() && has_ever_answered) {
        return Outcome::right;
    }
    if (!attempt.answer()) {
        return attempt.answered() ? Outcome::no_route : Outcome::silence;
    }
    return attempt.right() && attempt.answer() > attempt.right() ? Outcome::too_high
                                                                 : Outcome::too_low;
}

/// Stretching changes every number, so any two wrong numbers count as the same failure.
bool fails_like(const Attempt& failure, const Attempt& other) {
    return other.failed() &&
           (other.outcome == failure.outcome || (other.answer() && failure.answer()));
}

} // namespace

/// Returns whether the schedule let the trial run.
bool Session::run(Trial trial) {
    const std::optional<double> seconds = seconds_for(trial, attempts, plan_.timeout);
    if (!seconds) {
        return false;
    }
    if (plan_.file && !trial.is_users()) {
        trial.text = saved_like(plan_.file->text, trial.text);
    }
    ++runs;
    if (plan_.progress) {
        plan_.progress(runs, trial.group);
    }
    Run result = solver_(trial, *seconds);
    Attempt& attempt = attempts.emplace_back(Attempt{std::move(trial), std::move(result)});
    attempt.may_have_answered = stalled_after_right_number(attempt);
    return true;
}

void Session::mark_all() {
    reading = read_answers(attempts, plan_.answer_after);
    const bool has_ever_answered =
        std::ranges::any_of(reading.quotes, [](auto& quote) { return quote.has_value(); });
    for (std::size_t i = 0; i < attempts.size(); ++i) {
        attempts[i].quote = reading.quotes[i];
        attempts[i].outcome = outcome_of(attempts[i], has_ever_answered);
    }
}

std::optional<Trial> Session::in_outline(const Trial& trial) const {
    const std::optional<Outline> own = plan_.file ? outline_of(plan_.file->text) : std::nullopt;
    return own ? stretched(trial, *own) : std::nullopt;
}

/// With --only, the opening trials just show where the answer is printed. If its maze has the
/// file's outline, the solver may need that, so they get it too.
std::vector<Trial> Session::planned_trials() const {
    if (!plan_.only) {
        return in_running_order(all_trials(plan_.part), plan_.file);
    }
    const bool stretches =
        plan_.file && outline_of(plan_.file->text) == outline_of(plan_.only->text);
    std::vector<Trial> trials;
    for (const Trial& trial : all_trials(plan_.part)) {
        if (trial.is_opening) {
            trials.push_back(stretches ? in_outline(trial).value_or(trial) : trial);
        }
    }
    trials.push_back(*plan_.only);
    return trials;
}

void Session::run_all() {
    for (const Trial& trial : planned_trials()) {
        if (!run(trial)) {
            continue;
        }
        // A first run that is out of time may have been building, so it is repeated.
        if (runs == 1 && !attempts.front().run.status && !attempts.front().may_have_answered) {
            attempts.clear();
            run(trial);
        }
        if (attempts.size() == 1) {
            problem = failure_to_start(attempts.front().run);
        } else if (attempts.size() == 3) {
            mark_all();
            problem =
                reading.follows_mazes ? std::nullopt : unchanging_answer(attempts, plan_.file);
        }
        if (problem) {
            return;
        }
    }
    mark_all();
    if (!plan_.only) {
        try_outline();
    }
}

std::optional<Attempt> Session::run_one_more(const Trial& trial) {
    const std::optional<Trial> fitting = outline ? in_outline(trial) : trial;
    if (!fitting || !run(*fitting)) {
        return std::nullopt;
    }
    mark_all();
    Attempt attempt = std::move(attempts.back());
    attempts.pop_back();
    return attempt;
}

/// Runs the trials in the file's outline, the failed one first. Gives up, and returns false, at a
/// plain maze that fails as the small one did. A larger maze takes longer, so a hang shows nothing
/// either.
bool Session::run_stretched(const Attempt& small) {
    std::vector<Trial> trials = planned_trials();
    std::ranges::stable_partition(trials, &Trial::is_plain);
    std::ranges::stable_partition(trials,
                                  [&](auto& one) { return one.drawing == small.trial.drawing; });
    for (const Trial& trial : trials) {
        const std::optional<Trial> large = trial.is_real() ? std::nullopt : in_outline(trial);
        const bool has_run = large && run(*large);
        if (has_run && trial.is_plain()) {
            mark_all();
            if (fails_like(small, attempts.back()) || attempts.back().hung()) {
                return false;
            }
        } else if (!has_run && &trial == &trials.front()) {
            return false;
        }
    }
    mark_all();
    return true;
}

void Session::try_outline() {
    // A solver that gives a wrong number has at least found its way, so any other failure goes
    // first.
    const auto first = std::ranges::max_element(attempts, {}, [](const Attempt& one) {
        return std::pair(one.failed() && one.trial.is_plain(), !one.answer());
    });
    if (!first->failed() || !first->trial.is_plain()) {
        return;
    }
    const Attempt small = *first;
    const std::size_t unstretched = attempts.size();
    if (run_stretched(small)) {
        outline = {small, attempts[unstretched]};
    }
    std::erase_if(attempts, [&](const Attempt& one) {
        return !one.trial.is_real() && one.trial.is_stretched != outline.has_value();
    });
    std::ranges::stable_partition(attempts,
                                  [](auto& one) { return one.trial.group == Group::walk; });
    mark_all();
}

} // namespace donut
