// Gathers the runs in rounds, each chosen by the runs so far, and then decides.
#include "donut/debugger/why/examine.hpp"

#include "donut/debugger/trials/likeness.hpp"
#include "donut/debugger/why/naming.hpp"
#include "donut/debugger/why/schedule.hpp"
#include "donut/debugger/why/setup.hpp"

namespace donut {
namespace {

/// All that a solver has done. Running only ever adds to it.
struct Log {
    const Solver& solver;
    const Plan& plan;
    std::vector<Attempt> attempts = {};

    /// A first run that is out of time may have been building, and is left out.
    Runs runs() const {
        const bool was_building =
            !attempts.empty() && !attempts[0].run.status && !attempts[0].answered_at;
        return Runs(attempts).subspan(was_building ? 1 : 0);
    }

    /// Returns whether the schedule let any of them run.
    bool run(std::span<const Trial> trials) {
        const std::size_t before = attempts.size();
        for (Trial trial : trials) {
            if (const std::optional<double> seconds = seconds_for(trial, runs(), plan.timeout)) {
                if (plan.file && !trial.is_users()) {
                    trial.text = saved_like(plan.file->text, trial.text);
                }
                Attempt& attempt = attempts.emplace_back(Attempt{trial, solver(trial, *seconds)});
                attempt.answered_at = time_of_right_number(attempt);
            }
        }
        return attempts.size() > before;
    }
};

/// A small failure that bears on the verdict, with the pattern's trait if it can be. For a slow
/// solver that is any hang, and otherwise any failure but an edge case. Among real mazes it is the
/// first that was run.
const Attempt& failure_to_show(const Evidence& evidence, const std::optional<Pattern>& pattern) {
    return *std::ranges::min_element(evidence.attempts, {}, [&](const Attempt& one) {
        const bool bears_on_verdict =
            evidence.verdict == Verdict::slow ? one.hung() : one.failed() && !one.is_edge_case;
        const bool shows_pattern = pattern && pattern->holds_for(one) && pattern->counts(one);
        return std::tuple(!bears_on_verdict, one.trial.is_real() || !one.trial.is_small(),
                          !shows_pattern, one.trial.is_real() ? unreached : one.trial.side);
    });
}

Report explain(Report report) {
    const Evidence& evidence = report.evidence;
    if (evidence.has_failure_to_explain) {
        report.pattern = find_pattern(evidence);
        report.failure = failure_to_show(evidence, report.pattern);
        report.mistake = name_mistake(evidence);
        report.leads = report.mistake ? std::vector<Suspect>() : leads_from(evidence);
    } else if (evidence.outline) {
        report.failure = evidence.outline->small;
    }
    return report;
}

} // namespace

Report examine(const Solver& solver, const Plan& plan) {
    const std::vector<Trial> trials = trials_for(plan);
    Log log{solver, plan};
    while (log.runs().empty()) {
        log.run(std::span(trials).first(1));
    }
    check_start(log.runs().front().run, plan.is_in_place);
    log.run(std::span(trials).subspan(1, 2));
    check_input(log.runs(), plan);
    log.run(std::span(trials).subspan(3));
    while (!plan.only && log.run(next_stretched(trials, log.runs(), plan))) {
    }
    Evidence evidence = weigh(log.runs(), trials.size(), plan);
    while (log.run(next_stairs(evidence, plan))) {
        evidence = weigh(log.runs(), trials.size(), plan);
    }
    return explain({plan.part, log.attempts.size(), std::move(evidence)});
}

} // namespace donut
