// Takes the attempts from the session, and works out the rest of the report from them.
#include "donut/why/examine.hpp"

#include "donut/why/naming.hpp"

namespace donut {
namespace {

void take_attempts(const Session& session, const Plan& plan, Report& report) {
    const std::vector<Attempt>& attempts = session.attempts;
    for (const Attempt& attempt : attempts) {
        if (session.outline && attempt.trial.group == Group::puzzle) {
            report.unstretched_puzzles.push_back(attempt);
        } else if (!plan.only || attempt.trial.group == Group::only) {
            report.attempts.push_back(attempt);
        }
    }
    std::ranges::stable_sort(report.attempts, {},
                             [](const Attempt& one) { return one.trial.group; });
    for (const Trial& trial : plan.only ? std::vector<Trial>() : all_trials(plan.part)) {
        if (std::ranges::none_of(attempts,
                                 [&](auto& one) { return one.trial.drawing == trial.drawing; })) {
            report.not_run.push_back(trial.group);
        }
    }
    report.outline = session.outline;
    report.is_reading_unsure = session.reading.is_guess;
    report.doubt = session.reading.doubt;
}

/// A wrong number on the user's file is worth leads. "No route" fits so many mistakes that it is
/// worth them only in the file's outline, where the deep trials may not fit, and with no pattern.
bool is_worth_leads(const Attempt& on_file, const Report& report) {
    return on_file.answer() || (on_file.answered() && report.outline && !report.pattern);
}

/// `first_choice` is the failure that would be shown without a pattern.
void find_cause(const Attempt& first_choice, Session& session, Report& report) {
    const std::vector<Attempt>& attempts = report.attempts;
    const Attempt* real = real_failure(attempts);
    // If only edge cases fail, those of the same kind as the first choice count as evidence.
    RareTraits usual = usual_traits(attempts);
    usual.merge(rare_traits_of(first_choice.trial.maze));

    report.pattern = find_pattern(attempts, usual, real);
    const Attempt& shown = *failure_to_show(attempts, report.pattern);
    report.failure = shown;
    report.mistake = name_mistake(shown, attempts, usual,
                                  [&](const Trial& trial) { return session.run_one_more(trial); });
    const bool file_fails = real != nullptr && real->trial.group == Group::file;
    if (!report.mistake && file_fails && is_worth_leads(*real, report)) {
        report.leads = leads_from(*real, attempts);
    }
}

void conclude(Session& session, Report& report) {
    const std::vector<Attempt>& attempts = report.attempts;
    report.verdict = decide(
        attempts, {.has_ever_answered = std::ranges::any_of(session.attempts, &Attempt::answered),
                   .needs_outline = report.outline.has_value()});
    const Attempt* failure = failure_to_show(attempts, std::nullopt);
    const bool only_edge_cases_fail =
        failure == nullptr || is_edge_case(failure->trial.maze, usual_traits(attempts));
    if (report.outline && only_edge_cases_fail) {
        report.failure = report.outline->small;
    } else if (report.verdict == Verdict::slow) {
        report.failure = *real_failure(attempts);
    } else if (failure != nullptr) {
        find_cause(*failure, session, report);
    }
}

} // namespace

Report examine(const Solver& solver, const Plan& plan) {
    Session session(solver, plan);
    session.run_all();
    Report report{plan.part, session.problem};
    if (!report.problem) {
        take_attempts(session, plan, report);
        conclude(session, report);
    }
    report.runs = session.runs;
    return report;
}

} // namespace donut
