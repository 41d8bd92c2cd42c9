// First one run and the marking of runs, then all the trials, and then the file's outline.
#include "donut/debugger/why/session.hpp"

#include "donut/debugger/why/pattern.hpp"
#include "donut/debugger/why/schedule.hpp"
#include "donut/debugger/why/setup.hpp"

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

/// Stretching changes the order of a search, so some mazes pass by chance. The size counts as the
/// cause only if this kind of failure is far rarer among the stretched trials.
bool bears_out(const Attempt& failure, std::span<const Attempt> attempts) {
    Tally small;
    Tally large;
    for (const Attempt& one : attempts) {
        if (!one.trial.is_real()) {
            (one.trial.is_stretched ? large : small).add(fails_like(failure, one));
        }
    }
    return chance_of(small, large) < 0.01;
}

} // namespace

Session::Session(const Solver& solver, const Plan& plan)
    : solver_(solver), plan_(plan),
      files_outline_(plan.file ? outline_of(plan.file->text) : std::nullopt),
      trials_(in_running_order(all_trials(plan.part), plan.only ? std::nullopt : plan.file)) {
    if (plan.only) {
        // The opening trials just show where the answer is printed. If the maze has the file's
        // outline, the solver may need that, so they get it too.
        std::erase_if(trials_, [](const Trial& trial) { return !trial.is_opening; });
        if (files_outline_ == outline_of(plan.only->text)) {
            for (Trial& trial : trials_) {
                trial = in_outline(trial).value_or(trial);
            }
        }
        trials_.push_back(*plan.only);
    }
}

/// Returns whether there is a trial, and the schedule let it run.
bool Session::run(const std::optional<Trial>& planned) {
    const std::optional<double> seconds =
        planned ? seconds_for(*planned, attempts, plan_.timeout) : std::nullopt;
    if (!planned || !seconds) {
        return false;
    }
    Trial trial = *planned;
    if (plan_.file && !trial.is_users()) {
        trial.text = saved_like(plan_.file->text, trial.text);
    }
    ++runs;
    Run result = solver_(trial, *seconds);
    Attempt& attempt = attempts.emplace_back(Attempt{std::move(trial), std::move(result)});
    attempt.answered_at = time_of_right_number(attempt);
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
    return files_outline_ && !trial.is_real() ? stretched(trial, *files_outline_) : std::nullopt;
}

void Session::run_all() {
    for (const Trial& trial : trials_) {
        if (!run(trial)) {
            continue;
        }
        // A first run that is out of time may have been building, so it is repeated.
        if (runs == 1 && !attempts.front().run.status && !attempts.front().answered_at) {
            attempts.clear();
            run(trial);
        }
        if (attempts.size() == 1) {
            check_start(attempts.front().run, plan_.is_in_place);
        } else if (attempts.size() == 3 &&
                   !read_answers(attempts, plan_.answer_after).follows_mazes) {
            check_input(attempts, plan_.file, plan_.is_in_place);
        }
    }
    mark_all();
    if (!plan_.only) {
        try_outline();
        not_run = trials_.size() - attempts.size();
    }
}

std::optional<Attempt> Session::run_one_more(const Trial& trial) {
    if (!run(outline ? in_outline(trial) : trial)) {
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
    std::vector<Trial> trials = trials_;
    std::ranges::stable_partition(trials,
                                  [&](auto& one) { return one.drawing == small.trial.drawing; });
    for (const Trial& trial : trials) {
        if (run(in_outline(trial)) && trial.is_plain()) {
            mark_all();
            if (fails_like(small, attempts.back()) || attempts.back().hung()) {
                return false;
            }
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
    Attempt small = *first; // A copy, since more attempts are added.
    const std::size_t unstretched = attempts.size();
    if (in_outline(small.trial) && run_stretched(small) && bears_out(small, attempts)) {
        outline = {std::move(small), attempts[unstretched].failed()};
    }
    std::erase_if(attempts, [&](const Attempt& one) {
        return !one.trial.is_real() && one.trial.is_stretched != outline.has_value();
    });
    // The reader wants the corridors first.
    std::ranges::stable_partition(attempts,
                                  [](auto& one) { return one.trial.group == Group::walk; });
    mark_all();
}

} // namespace donut
