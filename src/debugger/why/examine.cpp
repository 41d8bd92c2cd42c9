// Calls each step in turn, and picks the failure to show.
#include "donut/debugger/why/examine.hpp"

#include "donut/debugger/why/naming.hpp"

namespace donut {
namespace {

/// The smallest failure that bears on the verdict, and has the pattern's trait if there is one. For
/// a slow solver that is any hang, and otherwise any failure but an edge case. Among real mazes it
/// is the first that was run.
const Attempt& failure_to_show(const Evidence& evidence, const std::optional<Pattern>& pattern) {
    return *std::ranges::min_element(evidence.attempts, {}, [&](const Attempt& one) {
        const bool bears_on_verdict =
            evidence.verdict == Verdict::slow ? one.hung() : one.failed() && !one.is_edge_case;
        const bool shows_pattern = pattern && pattern->holds_for(one) && pattern->counts(one);
        return std::tuple(!bears_on_verdict, !shows_pattern,
                          one.trial.is_real() ? unreached : one.trial.side());
    });
}

void find_cause(Session& session, Report& report) {
    const Evidence& evidence = report.evidence;
    // Such a solver may have no bug at all.
    const bool may_be_right =
        evidence.verdict == Verdict::slow || evidence.verdict == Verdict::no_answer;
    report.pattern = may_be_right ? std::nullopt : find_pattern(evidence);
    const Attempt& shown = report.failure.emplace(failure_to_show(evidence, report.pattern));
    if (!may_be_right) {
        report.mistake = name_mistake(
            shown, evidence, [&](const Trial& trial) { return session.run_one_more(trial); });
    }
    report.leads = report.mistake ? std::vector<Suspect>() : leads_from(evidence);
}

} // namespace

Report examine(const Solver& solver, const Plan& plan) {
    Session session(solver, plan);
    session.run_all();
    if (session.reading.question) {
        throw InputError(*session.reading.question);
    }
    Report report{.part = plan.part,
                  .not_run = session.not_run,
                  .reading = session.reading,
                  .evidence = weigh(session.attempts, session.outline)};
    if (report.evidence.has_failure_to_explain) {
        find_cause(session, report);
    } else if (session.outline) {
        report.failure = session.outline->small;
    }
    if (report.evidence.verdict == Verdict::right && report.not_run > 0) {
        report.evidence.verdict = Verdict::slow;
    }
    report.runs = session.runs;
    return report;
}

} // namespace donut
