// Puts the trials in order, runs them, and marks each run by what has been learnt of the output.
#include "donut/why/examine.hpp"

#include "donut/output/style.hpp"
#include "donut/trials/saved_like.hpp"
#include "donut/trials/trials.hpp"
#include "donut/why/blame.hpp"
#include "donut/why/naming.hpp"
#include "donut/why/patience.hpp"
#include "donut/why/reader.hpp"

namespace donut {
namespace {

/// The corridors and a maze whose parts differ come first, since they show where the answer is.
/// Edge cases come last, so that a hang on one takes no time from the mazes that matter.
std::vector<Trial> in_running_order(std::vector<Trial> trials, const std::optional<Trial>& file) {
    if (file) {
        trials.insert(std::ranges::find(trials, Group::puzzle, &Trial::group), *file);
    }
    const auto parts_differ = std::ranges::find(trials, Group::levels, &Trial::group);
    std::rotate(trials.begin() + 2, parts_differ, parts_differ + 1);
    const Oddities usual = file ? file->maze.oddities : usual_oddities({});
    std::ranges::stable_partition(
        trials, [&](const Trial& trial) { return trial.is_real() || !is_edge_case(trial, usual); });
    return trials;
}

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

bool shows_right_answer(const Attempt& attempt) {
    const Solution& right = attempt.trial.maze.right;
    return std::ranges::count(take_apart(attempt.run.out, right.part).values, to_text(right.steps),
                              &Value::text) > 0;
}

/// A solver, and what its runs have shown so far.
struct Candidate {
    const Solver& solver;
    const std::optional<Trial>& file;
    double timeout;
    Report& report;
    Reader reader;

    std::string text_of(const Trial& trial) const {
        return file && trial.group != Group::file ? saved_like(file->text, trial.text) : trial.text;
    }

    bool follows_mazes() const { return reader.follows_mazes(); }

    void mark(Attempt& attempt) const {
        const Reading reading = reader.read(attempt.run);
        const Answer right = attempt.trial.maze.right.steps;
        attempt.outcome = outcome_of(attempt.run, reading, right);
        attempt.answer = attempt.broke_off() ? std::nullopt : as_answer(reading.text, right);
        attempt.quote = reading.quote;
    }

    Attempt attempt(const Trial& trial) {
        Deadline deadline{seconds_for(trial, report.attempts, timeout)};
        if (std::ranges::any_of(report.attempts, [](const Attempt& past) {
                return !past.run.status && !past.failed();
            })) {
            // It hangs in the other part, so there is no use in waiting once it has answered.
            deadline.has_answered = [&](const Run& run) {
                const Reading reading = reader.read(run);
                return reading.is_this_part && reading.is_final && run.out.ends_with('\n');
            };
        }
        ++report.runs;
        Attempt made{trial, solver(text_of(trial), deadline)};
        mark(made);
        return made;
    }

    /// What is learnt from a run may change how the earlier ones are read.
    void record(Attempt latest) {
        report.attempts.push_back(std::move(latest));
        if (reader.learn(report.attempts)) {
            for (Attempt& one : report.attempts) {
                mark(one);
            }
        }
    }

    /// A first run that ran out of time before it answered may have been building.
    void first_attempt(const Trial& trial) {
        Attempt first = attempt(trial);
        if (first.hung() && !shows_right_answer(first)) {
            first = attempt(trial);
        }
        report.obstacle = failure_to_start(first.run);
        record(std::move(first));
    }

    std::optional<Obstacle> sign_of_fixed_file() const {
        return unchanging_answer(report.attempts, file ? &*file : nullptr);
    }

    /// With no number on the plainest mazes, the other small ones have nothing to add.
    bool has_nothing_to_add(const Trial& trial) const {
        const bool gave_a_number = std::ranges::any_of(
            report.attempts, [](const Attempt& past) { return past.answer.has_value(); });
        return !gave_a_number && !follows_mazes() && trial.group > Group::jump && !trial.is_real();
    }
};

} // namespace

Report examine(const Solver& solver, Part part, const std::optional<Trial>& file, double timeout,
               const std::string& answer_after, const Progress& progress) {
    Report report{part};
    Candidate candidate{solver, file, timeout, report, Reader(part, answer_after)};
    std::vector<Trial> trials = in_running_order(all_trials(part), file);
    progress(1, trials.size(), trials.front().group);
    candidate.first_attempt(trials.front());
    for (auto next = trials.begin() + 1; next != trials.end() && !report.obstacle; ++next) {
        // One number on both corridors could be a bug. On a real maze too, it is a fixed file.
        const bool suspicious = next == trials.begin() + 2 && !candidate.follows_mazes() &&
                                candidate.sign_of_fixed_file();
        if (suspicious) {
            const auto real = std::ranges::find_if(trials, &Trial::is_real);
            std::rotate(next, real, real + 1);
        }
        if (candidate.has_nothing_to_add(*next) || !is_worth_running(*next, report.attempts)) {
            report.skipped.push_back(next->group);
            continue;
        }
        progress(next - trials.begin() + 1, trials.size(), next->group);
        candidate.record(candidate.attempt(*next));
        report.obstacle = suspicious ? candidate.sign_of_fixed_file() : std::nullopt;
    }
    if (report.obstacle) {
        return report;
    }
    report.doubt = candidate.reader.doubt(report.attempts);
    report.followed_mazes = candidate.follows_mazes();
    std::ranges::stable_sort(report.attempts, {}, [](auto& one) { return one.trial.group; });
    if (const Attempt* failure = failure_to_show(report.attempts)) {
        report.failure = *failure;
        report.failing_text = candidate.text_of(failure->trial);
        report.mistake = name_mistake(*failure, report.attempts, [&](const Trial& trial) {
            progress(report.runs + 1, report.runs + 1, trial.group);
            return candidate.attempt(trial);
        });
    }
    return report;
}

} // namespace donut
