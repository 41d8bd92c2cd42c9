// Joins the schedule's time limits, the solver and the reader.
#include "donut/why/session.hpp"

#include "donut/trials/likeness.hpp"
#include "donut/why/schedule.hpp"

#include <utility>

namespace donut {
namespace {

Outcome outcome_of(const Run& run, const Reading& reading, Answer right) {
    const Answer answer = as_answer(reading.text, right);
    // Some solvers end with a failing status to say that there is no route.
    const bool says_no_route =
        !right && !answer && run.status && (reading.quote || run.err.empty());
    // A solver may answer this part, and then crash or hang in the other.
    const bool answered_first =
        answer && reading.is_this_part && (reading.is_final || answer == right);
    if (run.status != 0 && !says_no_route && !answered_first) {
        return run.status ? Outcome::crash : Outcome::timeout;
    }
    if (answer == right) {
        return Outcome::right;
    }
    if (!answer) {
        return Outcome::no_route;
    }
    return right && answer > right ? Outcome::too_high : Outcome::too_low;
}

} // namespace

Attempt Session::run(Trial trial, std::size_t still_to_come) {
    if (plan_.file && trial.group < Group::file) {
        trial.text = saved_like(plan_.file->text, trial.text);
    }
    Deadline deadline{seconds_for(trial, attempts_, plan_.timeout)};
    const auto hung_after_answering = [](const Attempt& past) {
        return !past.run.status && past.answered();
    };
    if (std::ranges::any_of(attempts_, hung_after_answering) && trial.group != Group::only) {
        // It hangs in the other part, so there is no use in waiting once it has answered.
        deadline.has_answered = [&](const Run& so_far) {
            const Reading reading = reader_.read(so_far);
            return reading.is_this_part && reading.is_final && as_answer(reading.text, {});
        };
    }
    ++runs_;
    if (plan_.progress) {
        plan_.progress(runs_, runs_ + still_to_come, trial.group);
    }
    Run run = solver_(trial, deadline);
    return {std::move(trial), std::move(run)};
}

void Session::record(Attempt attempt) {
    attempts_.push_back(std::move(attempt));
    const bool all_may_change = reader_.learn(attempts_);
    for (Attempt& one : std::span(attempts_).last(all_may_change ? attempts_.size() : 1)) {
        mark(one);
    }
}

void Session::start_again() {
    reader_ = Reader(plan_.part, plan_.answer_after);
    attempts_.clear();
}

void Session::mark(Attempt& attempt) const {
    const Reading reading = reader_.read(attempt.run);
    const Answer right = attempt.trial.maze.right.steps;
    attempt.outcome = outcome_of(attempt.run, reading, right);
    attempt.answer = attempt.broke_off() ? std::nullopt : as_answer(reading.text, right);
    attempt.quote = reading.quote;
}

} // namespace donut
