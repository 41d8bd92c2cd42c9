// Runs the trials as they are, and again in the file's outline if the solver needs that.
#include "donut/why/examine.hpp"

#include "donut/trials/likeness.hpp"
#include "donut/why/naming.hpp"
#include "donut/why/schedule.hpp"

namespace donut {
namespace {

bool is_wrong_number(const Attempt& attempt) { return attempt.failed() && attempt.answer; }

/// Stretching changes every number, so two wrong numbers count as the same failure. A larger maze
/// takes longer, so a new timeout shows nothing either.
bool does_otherwise(const Attempt& small, const Attempt& stretched) {
    return small.failed() && small.outcome != stretched.outcome && !stretched.hung() &&
           !(is_wrong_number(small) && is_wrong_number(stretched));
}

struct Examination {
    const Plan& plan;
    Session session;
    Report report{plan.part};
    const Trial* file = plan.file ? &*plan.file : nullptr;
    std::optional<Outline> files_outline = file != nullptr ? outline_of(file->text) : std::nullopt;
    bool has_tried_outline = !files_outline || plan.only;
    std::vector<Trial> pending = {};
    std::optional<Attempt> on_file = {}; ///< Saves a second run when the trials start again.

    std::optional<Trial> in_outline(Trial trial) const {
        return files_outline ? stretched(std::move(trial), *files_outline) : std::nullopt;
    }

    /// With --only, the opening trials just show where the answer is printed. A maze in the file's
    /// outline may be one that the solver needs, so then they get that outline too.
    std::vector<Trial> trials_for(const Trial& only) const {
        std::vector<Trial> trials;
        const bool has_files_outline = files_outline == outline_of(only.text);
        for (const Trial& trial : all_trials(plan.part)) {
            if (trial.is_opening) {
                trials.push_back(has_files_outline ? in_outline(trial).value_or(trial) : trial);
            }
        }
        trials.push_back(only);
        return trials;
    }

    void run(const Trial& trial) {
        Attempt attempt =
            trial.group == Group::file && on_file ? *on_file : session.run(trial, pending.size());
        if (trial.group == Group::file) {
            on_file = attempt;
        }
        if (session.runs() == 1) {
            // A first run that is out of time may have been building, so it is repeated. --only
            // promises three runs beside its maze, and gives up the last opening trial for this
            // one.
            if (!attempt.run.status && !may_have_answered(attempt)) {
                std::erase_if(pending, [&](const Trial& one) {
                    return plan.only && one.group == Group::levels;
                });
                attempt = session.run(trial, pending.size());
            }
            report.problem = failure_to_start(attempt.run);
        }
        session.record(std::move(attempt));
        const auto& attempts = session.attempts();
        const bool is_first_real =
            trial.is_real() &&
            std::ranges::count_if(attempts, &Trial::is_real, &Attempt::trial) == 1;
        if (is_first_real && !session.reader().follows_mazes()) {
            report.problem = unchanging_answer(attempts, file);
        }
    }

    /// The failure on a corridor or a plain jump to try again in the file's outline, or null. A
    /// solver that gives a wrong number has at least found its way, so other failures go first.
    const Attempt* failure_to_stretch() const {
        const Attempt* wrong_number = nullptr;
        for (const Attempt& attempt : session.attempts()) {
            if (attempt.failed() && attempt.trial.group <= Group::jump) {
                if (!attempt.answer) {
                    return &attempt;
                }
                wrong_number = wrong_number != nullptr ? wrong_number : &attempt;
            }
        }
        return std::ranges::count(pending, Group::jump, &Trial::group) == 0 ? wrong_number
                                                                            : nullptr;
    }

    /// Costs a solver that does not need the outline one run.
    void try_outline() {
        const auto& attempts = session.attempts();
        const Attempt* failure = failure_to_stretch();
        // On the corridors alone, a right answer before a hang cannot be told from a failure.
        const bool is_too_early = attempts.back().trial.group == Group::walk;
        if (has_tried_outline || failure == nullptr || is_too_early ||
            !has_ever_finished(attempts)) {
            return;
        }
        has_tried_outline = true;
        const auto small = failure - attempts.data();
        if (const std::optional<Trial> trial = in_outline(failure->trial)) {
            session.record(session.run(*trial, pending.size()));
            if (does_otherwise(attempts[small], attempts.back())) {
                report.outline = {attempts[small], attempts.back()};
                start_again_in_outline();
            }
        }
    }

    void start_again_in_outline() {
        std::vector<Trial> trials;
        for (const Trial& trial : all_trials(plan.part)) {
            if (const std::optional<Trial> large = trial.is_real() ? trial : in_outline(trial)) {
                trials.push_back(*large);
            } else {
                report.not_run.push_back(trial.group);
            }
        }
        pending = in_running_order(std::move(trials), file);
        session.start_again();
    }

    void run_trials() {
        pending =
            plan.only ? trials_for(*plan.only) : in_running_order(all_trials(plan.part), file);
        while (const auto trial =
                   take_next(pending, session.attempts(), session.reader().follows_mazes())) {
            run(*trial);
            if (report.problem) {
                return;
            }
            try_outline();
        }
    }

    void collect_attempts() {
        const auto& attempts = session.attempts();
        for (const Attempt& attempt : attempts) {
            if (report.outline && attempt.trial.group == Group::puzzle) {
                report.outline->puzzles.push_back(attempt);
            } else if (!plan.only || attempt.trial.group == Group::only) {
                report.attempts.push_back(attempt);
            }
        }
        std::ranges::stable_sort(report.attempts, {},
                                 [](const Attempt& one) { return one.trial.group; });
        std::ranges::transform(pending, std::back_inserter(report.not_run), &Trial::group);
        const auto has_other_lines = [](const Attempt& one) {
            return one.answered() && std::ranges::count(one.run.out, '\n') > 1;
        };
        report.is_reading_unsure =
            session.reader().is_guessing() && std::ranges::any_of(attempts, has_other_lines);
        report.doubt = session.reader().doubt(attempts);
        report.may_ignore_mazes =
            behaves_alike(attempts) &&
            std::ranges::none_of(attempts, &Run::has_read_input, &Attempt::run);
    }

    std::optional<Attempt> run_one_more(const Trial& trial) {
        const std::optional<Trial> fitting = report.outline ? in_outline(trial) : trial;
        if (!fitting) {
            return std::nullopt;
        }
        Attempt attempt = session.run(*fitting, 0);
        session.mark(attempt);
        return attempt;
    }

    /// `first` is a failure that is an edge case only if all failures are.
    void find_cause(const Attempt& first) {
        const std::vector<Attempt>& attempts = report.attempts;
        const Attempt* real = real_failure(attempts);
        RareTraits usual = usual_traits(attempts);
        usual.merge(rare_traits_of(first.trial.maze));
        report.pattern = find_pattern(attempts, usual, real);
        const Attempt& shown = *failure_to_show(attempts, report.pattern);
        report.failure = shown;
        report.mistake = name_mistake(shown, attempts, usual,
                                      [&](const Trial& trial) { return run_one_more(trial); });
        // "No route" fits so many mistakes that it is a lead only where the deep trials are
        // missing.
        const bool lacks_deep_trials = std::ranges::count(report.not_run, Group::depth) > 0;
        if (!report.mistake && real != nullptr && real->trial.group == Group::file &&
            (real->answer ||
             (report.outline && lacks_deep_trials && !report.pattern && real->answered()))) {
            report.leads = leads_from(*real, attempts);
        }
    }

    void conclude() {
        const std::vector<Attempt>& attempts = report.attempts;
        report.verdict =
            decide(attempts, {std::ranges::any_of(session.attempts(), &Attempt::answered),
                              report.outline.has_value()});
        const Attempt* first = failure_to_show(attempts, std::nullopt);
        if (report.outline &&
            (first == nullptr || is_edge_case(first->trial.maze, usual_traits(attempts)))) {
            report.failure = report.outline->small;
        } else if (report.verdict == Verdict::slow) {
            report.failure = *real_failure(attempts);
        } else if (first != nullptr && (plan.only || report.verdict == Verdict::no_answer)) {
            report.failure = *first;
        } else if (first != nullptr) {
            find_cause(*first);
        }
    }
};

} // namespace

Report examine(const Solver& solver, const Plan& plan) {
    Examination examination{plan, Session(solver, plan)};
    examination.run_trials();
    if (!examination.report.problem) {
        examination.collect_attempts();
        examination.conclude();
    }
    examination.report.runs = examination.session.runs();
    return std::move(examination.report);
}

} // namespace donut
