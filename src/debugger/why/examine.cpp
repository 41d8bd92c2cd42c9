// Gathers the runs in rounds, each chosen by the runs so far, and then decides.
#include "donut/debugger/why/examine.hpp"

#include "donut/debugger/trials/likeness.hpp"
#include "donut/debugger/why/example.hpp"
#include "donut/debugger/why/naming.hpp"
#include "donut/debugger/why/schedule.hpp"
#include "donut/debugger/why/setup.hpp"

namespace donut {
namespace {

/// All that a solver has done. Running only ever adds to it.
struct Log {
    const Solver& solver;
    const Plan& plan;
    std::vector<TrialRun> all = {};

    /// A first run that is out of time may have been building, and is left out.
    Runs runs() const {
        const bool was_building = !all.empty() && !all[0].run.status && !all[0].answered_at;
        return Runs(all).subspan(was_building ? 1 : 0);
    }

    /// Returns whether the schedule let any of them run.
    bool run(std::span<const Trial> trials) {
        const std::size_t before = all.size();
        for (Trial trial : trials) {
            if (const std::optional<double> seconds = seconds_for(trial, runs(), plan.timeout)) {
                if (plan.file && !trial.is_users()) {
                    trial.text = saved_like(plan.file->text, trial.text);
                }
                TrialRun& latest = all.emplace_back(TrialRun{trial, solver(trial, *seconds)});
                latest.answered_at = time_of_right_number(latest);
            }
        }
        return all.size() > before;
    }
};

/// The real mazes, and the trials either small or stretched. The reader wants the corridors first.
std::vector<TrialRun> runs_that_count(Runs runs, bool are_stretched, const Plan& plan) {
    std::vector<TrialRun> counted;
    std::ranges::copy_if(runs, std::back_inserter(counted), [&](const TrialRun& one) {
        return plan.only || one.trial.is_real() || one.trial.is_stretched == are_stretched;
    });
    std::ranges::stable_partition(counted,
                                  [](auto& one) { return one.trial.group == Group::walk; });
    return counted;
}

/// With --only, a few runs mostly show where the answer is. Where they leave a doubt, or its maze
/// may have the answer in another form, it takes the other trials to read the solver as well as
/// ever.
bool needs_all_trials(Runs runs, const Plan& plan) {
    const Reading reading = read_answers(runs, plan.answer_after);
    const bool has_lost_answer = reading.follows_mazes && plan.answer_after.empty() &&
                                 reading.attempts.back().outcome == Outcome::silence;
    return reading.is_contested || has_lost_answer;
}

/// Throws the reader's question, if it has one.
Evidence evidence_from(Runs runs, std::size_t planned, const Plan& plan) {
    std::optional<OutlineNeed> outline = outline_need(runs, plan);
    Reading reading =
        read_answers(runs_that_count(runs, outline.has_value(), plan), plan.answer_after);
    if (reading.question) {
        throw InputError(*reading.question);
    }
    return weigh(std::move(reading), std::move(outline), planned, plan);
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
    if (plan.only) {
        log.run(std::span(trials).subspan(opening_trials, 1));
        if (needs_all_trials(log.runs(), plan)) {
            log.run(std::span(trials).subspan(opening_trials + 1));
        }
    } else {
        log.run(std::span(trials).subspan(3));
        while (log.run(next_stretched(trials, log.runs(), plan))) {
        }
    }
    Evidence evidence = evidence_from(log.runs(), trials.size(), plan);
    while (log.run(next_stairs(evidence, plan))) {
        evidence = evidence_from(log.runs(), trials.size(), plan);
    }
    return explain({plan.part, log.all.size(), std::move(evidence)});
}

} // namespace donut
