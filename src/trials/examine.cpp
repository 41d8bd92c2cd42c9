// Runs the rungs in order, with an eye on the time that hangs have taken.
#include "donut/trials/examine.hpp"

#include "donut/trials/naming.hpp"
#include "donut/trials/reply.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

namespace donut {
namespace {

constexpr std::size_t npos = std::string::npos;

[[noreturn]] void refuse(std::string why) {
    throw InputError(
        {std::move(why)},
        {{"a solver must read the file named in its arguments, with {} for that in the command"},
         {"or it may read standard input, which holds the maze too"}});
}

/// The shell finds no program, or the program finds no script or no input of its own.
void refuse_if_not_started(const Run& run) {
    const std::size_t lost = run.status > 0 && run.out.empty() ? run.err.find("o such file") : npos;
    if (lost != npos || run.status == 126 || run.status == 127) {
        const std::string said =
            run.err.substr(lost == npos ? 0 : run.err.rfind('\n', lost) + 1, 300);
        refuse("the solver's command cannot start: " + said.substr(0, said.find('\n')));
    }
}

/// A right answer is right whatever the exit status: the solver may have crashed in the other part.
Attempt mark(Trial trial, Run run) {
    const Answer right = trial.maze.right.steps;
    Reply reply = read_reply(std::exchange(run.out, {}), trial.maze.right.part);
    Answer answer = as_answer(reply.word, right);
    Outcome outcome = answer ? Outcome::wrong : Outcome::no_route;
    if (run.status && answer == right && (right || run.status == 0 || run.err.empty())) {
        outcome = Outcome::right;
    } else if (run.status != 0) {
        outcome = run.status ? Outcome::crash : Outcome::timeout;
        answer.reset();
    }
    return {std::move(trial), outcome, answer, std::move(reply.line), std::move(run)};
}

/// Runs the solver, and keeps count of the time.
struct Examiner {
    const Examination& exam;
    std::size_t runs = 0;
    double waited = 0;  ///< On runs that timed out.
    double slowest = 0; ///< Of those that ended.
    double largest = 0; ///< Of their mazes.

    bool has_time() const { return waited < (largest == 0 ? 2 : 3) * exam.timeout; }

    Attempt operator()(Trial trial) {
        // The limit shrinks only after a run has had all of it, so a right solver never meets less.
        const auto size = std::max(largest, static_cast<double>(trial.text.size()));
        const bool patient = waited == 0 || largest == 0 || trial.rung == file_rung;
        const double usual = patient ? exam.timeout : 3 * slowest * std::sqrt(size / largest);
        Run run = exam.solver(trial.text, std::clamp(usual, exam.timeout / 10, exam.timeout));
        if (runs++ == 0) {
            refuse_if_not_started(run);
        }
        if (run.status) {
            slowest = std::max(slowest, run.seconds);
            largest = size;
        } else {
            waited += run.seconds;
        }
        return mark(std::move(trial), std::move(run));
    }
};

/// One number on all the first, plain mazes could be a bug. On a large one too, it is not.
void refuse_fixed_file(std::span<const Attempt> attempts, const Trial& large, Examiner& examiner) {
    const Answer first = attempts.front().answer;
    if (first && std::ranges::count(attempts, first, &Attempt::answer) == std::ssize(attempts) &&
        examiner(large).answer == first) {
        refuse(fmt::format("the solver answers {} on every maze, as if from a fixed file", *first));
    }
}

bool can_concern(const Attempt& failure, const Attempt& file, std::span<const Attempt> attempts) {
    const bool passed_as_deep = std::ranges::any_of(attempts, [&](const Attempt& other) {
        return other.trial.rung == "depth" && !other.failed() && other.depth() >= file.depth();
    });
    return failure.trial.maze.oddities.are_among(file.trial.maze.oddities) &&
           (failure.trial.rung != "depth" || !passed_as_deep);
}

std::optional<Attempt> failure_to_show(std::span<const Attempt> attempts) {
    const Attempt& last = attempts.back();
    for (const bool picky : {last.trial.rung == file_rung, false}) {
        for (const Attempt& attempt : attempts) {
            if (attempt.failed() && (!picky || can_concern(attempt, last, attempts))) {
                return attempt;
            }
        }
    }
    return std::nullopt;
}

} // namespace

Report examine(const Examination& examination) {
    const std::vector<Trial> trials = ladder(examination.part);
    Examiner examiner{examination};
    Report report{examination.part};
    std::vector<Attempt>& attempts = report.attempts;
    for (const std::string_view rung : rungs) {
        // With no number on the plainest mazes, harder ones have nothing to add.
        const bool mute = rung != "walk" && rung != "jump" && !gave_a_number(attempts);
        const std::size_t first = attempts.size();
        int timeouts = 0;
        for (const Trial& trial : trials) {
            if (trial.rung == rung && !mute && timeouts < 2 && examiner.has_time()) {
                attempts.push_back(examiner(trial));
                timeouts += attempts.back().outcome == Outcome::timeout ? 1 : 0;
            }
        }
        if (rung == "walk") {
            refuse_fixed_file(attempts, trials.back(), examiner);
        }
        if (std::ranges::count(trials, rung, &Trial::rung) > 0) {
            examination.on_rung(rung, std::span(attempts).subspan(first));
        }
    }
    if (examination.file) {
        attempts.push_back(examiner(*examination.file));
        examination.on_rung(file_rung, std::span(attempts).last(1));
    }
    report.failure = failure_to_show(attempts);
    if (report.failure) {
        report.controls = controls_of(*report.failure, attempts);
        // Short of this rung, too few rules have been tried to tell mistakes apart.
        const bool enough = std::ranges::any_of(
            attempts, [](const Attempt& a) { return a.trial.rung == "levels"; });
        report.mistake = enough ? name_mistake(attempts, std::ref(examiner)) : std::nullopt;
    }
    report.runs = examiner.runs;
    return report;
}

} // namespace donut
