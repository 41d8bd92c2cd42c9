// First one run, then the loop over all trials, and then the change to the file's outline.
#include "donut/why/session.hpp"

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

bool is_wrong_number(const Attempt& attempt) { return attempt.failed() && attempt.answer; }

/// Stretching changes every number, so two wrong numbers count as the same failure. A larger maze
/// takes longer, so a new timeout shows nothing either.
bool does_otherwise(const Attempt& small, const Attempt& stretched) {
    return small.outcome != stretched.outcome && !stretched.hung() &&
           !(is_wrong_number(small) && is_wrong_number(stretched));
}

} // namespace

Session::Session(const Solver& solver, const Plan& plan)
    : reader(plan.part, plan.answer_after), solver_(solver), plan_(plan),
      file_(plan.file ? &*plan.file : nullptr),
      files_outline_(file_ != nullptr ? outline_of(file_->text) : std::nullopt) {}

Attempt Session::run(Trial trial) {
    if (file_ != nullptr && trial.group < Group::file) {
        trial.text = saved_like(file_->text, trial.text);
    }
    Deadline deadline{seconds_for(trial, attempts, plan_.timeout)};
    const auto hung_after_answering = [](const Attempt& past) {
        return !past.run.status && past.answered();
    };
    if (std::ranges::any_of(attempts, hung_after_answering)) {
        // It hangs in the other part, so there is no use in waiting once it has answered.
        deadline.has_answered = [&](const Run& so_far) {
            const Reading reading = reader.read(so_far);
            return reading.is_final && as_answer(reading.text, {});
        };
    }
    ++runs;
    if (plan_.progress) {
        plan_.progress(runs, runs + pending_.size(), trial.group);
    }
    Run result = solver_(trial, deadline);
    return {std::move(trial), std::move(result)};
}

/// A first run that is out of time may have been building, so it is repeated.
Attempt Session::run_first(const Trial& trial) {
    Attempt attempt = run(trial);
    if (!attempt.run.status && !may_have_answered(attempt)) {
        // --only allows three runs beside its maze, so the last opening trial makes way.
        std::erase_if(pending_,
                      [&](const Trial& one) { return plan_.only && one.group == Group::levels; });
        attempt = run(trial);
    }
    problem = failure_to_start(attempt.run);
    return attempt;
}

/// Fills in the outcome, by what is known so far of where the answer is printed.
void Session::mark(Attempt& attempt) const {
    const Reading reading = reader.read(attempt.run);
    const Answer right = attempt.trial.maze.right.steps;
    attempt.outcome = outcome_of(attempt.run, reading, right);
    attempt.answer = attempt.broke_off() ? std::nullopt : as_answer(reading.text, right);
    attempt.quote = reading.quote;
}

/// What the new attempt shows may change how the earlier ones are read.
void Session::record(Attempt attempt) {
    attempts.push_back(std::move(attempt));
    const bool all_may_change = reader.learn(attempts);
    for (Attempt& one : std::span(attempts).last(all_may_change ? attempts.size() : 1)) {
        mark(one);
    }
}

void Session::run_all() {
    pending_ =
        plan_.only ? trials_for(*plan_.only) : in_running_order(all_trials(plan_.part), file_);
    while (const std::optional<Trial> trial =
               take_next(pending_, attempts, reader.follows_mazes())) {
        if (trial->group == Group::file) {
            on_file_ = on_file_ ? on_file_ : run(*trial);
            record(*on_file_);
        } else {
            record(runs == 0 ? run_first(*trial) : run(*trial));
        }
        if (trial->is_real() && !reader.follows_mazes()) {
            problem = unchanging_answer(attempts, file_);
        }
        if (problem) {
            return;
        }
        try_outline();
    }
    std::ranges::transform(pending_, std::back_inserter(not_run), &Trial::group);
    pending_.clear();
}

std::optional<Attempt> Session::run_one_more(const Trial& trial) {
    const std::optional<Trial> fitting = outline ? in_outline(trial) : trial;
    if (!fitting) {
        return std::nullopt;
    }
    Attempt attempt = run(*fitting);
    mark(attempt);
    return attempt;
}

std::optional<Trial> Session::in_outline(Trial trial) const {
    return files_outline_ ? stretched(std::move(trial), *files_outline_) : std::nullopt;
}

/// With --only, the opening trials just show where the answer is printed. If the maze has the
/// file's outline, the solver may need that, so the opening trials get it too.
std::vector<Trial> Session::trials_for(const Trial& only) const {
    std::vector<Trial> trials;
    const bool has_files_outline = files_outline_ == outline_of(only.text);
    for (const Trial& trial : all_trials(plan_.part)) {
        if (trial.is_opening) {
            trials.push_back(has_files_outline ? in_outline(trial).value_or(trial) : trial);
        }
    }
    trials.push_back(only);
    return trials;
}

/// The failure on a corridor or a plain jump to try again in the file's outline, or null. A solver
/// that gives a wrong number has at least found its way, so any other failure goes first.
const Attempt* Session::failure_to_stretch() const {
    const Attempt* wrong_number = nullptr;
    for (const Attempt& attempt : attempts) {
        if (attempt.failed() && attempt.trial.group <= Group::jump) {
            if (!attempt.answer) {
                return &attempt;
            }
            wrong_number = wrong_number != nullptr ? wrong_number : &attempt;
        }
    }
    const bool jumps_are_done = std::ranges::count(pending_, Group::jump, &Trial::group) == 0;
    return jumps_are_done ? wrong_number : nullptr;
}

/// This costs a solver that does not need the outline one run.
void Session::try_outline() {
    const Attempt* failure = failure_to_stretch();
    // On the corridors alone, a right answer before a hang cannot be told from a failure.
    const bool is_too_early = attempts.back().trial.group == Group::walk;
    if (has_tried_outline_ || plan_.only || failure == nullptr || is_too_early ||
        !has_ever_finished(attempts)) {
        return;
    }
    has_tried_outline_ = true;
    const auto small = failure - attempts.data();
    if (const std::optional<Trial> trial = in_outline(failure->trial)) {
        record(run(*trial));
        if (does_otherwise(attempts[small], attempts.back())) {
            outline = {attempts[small], attempts.back()};
            start_again_in_outline();
        }
    }
}

void Session::start_again_in_outline() {
    std::vector<Trial> trials;
    for (const Trial& trial : all_trials(plan_.part)) {
        if (const std::optional<Trial> large = trial.is_real() ? trial : in_outline(trial)) {
            trials.push_back(*large);
        } else {
            not_run.push_back(trial.group);
        }
    }
    pending_ = in_running_order(std::move(trials), file_);
    attempts.clear();
    reader = Reader(plan_.part, plan_.answer_after);
}

} // namespace donut
