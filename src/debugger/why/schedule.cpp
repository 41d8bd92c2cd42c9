// Goes by the ends and the times of the runs so far.
#include "donut/debugger/why/schedule.hpp"

#include "donut/debugger/trials/likeness.hpp"
#include "donut/debugger/why/outline.hpp"
#include "donut/debugger/why/printout.hpp"
#include "donut/debugger/why/traits.hpp"

namespace donut {
namespace {

// In seconds. A maze of full size may take far longer than the small ones suggest.
constexpr double slack_for_small = 0.25;
constexpr double slack_for_full_size = 1;
constexpr double least_for_first_hang = 2;
constexpr double most_on_further_hangs = 3;

/// The longest time that the solver took to end, or to answer before it hung, on a maze that is not
/// of a larger class than the trial. The very first run may include a build, so it counts only if
/// no other does.
std::optional<double> usual_time(const Trial& trial, Runs past) {
    const auto time_of = [](const TrialRun& timed) {
        return timed.run.status ? timed.run.seconds : timed.answered_at;
    };
    std::optional<double> longest;
    for (const TrialRun& one : past.subspan(1)) {
        if (trial.is_full_size() || !one.trial.is_full_size()) {
            longest = std::max(longest, time_of(one));
        }
    }
    return longest ? longest : time_of(past.front());
}

/// Whether the solver is known to answer the part in question, and to hang only afterwards. On most
/// mazes the right number for part 2 could just as well be part 1's.
bool hangs_after_answering(Runs past) {
    return std::ranges::any_of(past, [](const TrialRun& one) {
        const SolvedMaze& maze = one.trial.maze;
        const bool may_be_part_1 =
            maze.right.part == Part::two && maze.other_part == std::optional(one.right());
        return !may_be_part_1 && one.answered_at;
    });
}

/// The stretched trials have a budget of their own, so that trying them costs the others nothing.
bool hangs_leave_time_for(const Trial& trial, Runs past) {
    const bool answers_first = hangs_after_answering(past);
    int hangs = 0;
    int hangs_in_group = 0;
    double on_further_hangs = 0;
    for (const TrialRun& one : past) {
        const bool is_alike =
            one.trial.is_stretched == trial.is_stretched && one.trial.is_real() == trial.is_real();
        if (is_alike && !one.run.status && !(answers_first && one.answered_at)) {
            on_further_hangs += hangs++ > 0 ? one.run.seconds : 0;
            hangs_in_group += one.trial.group == trial.group ? 1 : 0;
        }
    }
    // The verdict rests on the real mazes, so each of their groups is tried whatever came before.
    if (trial.is_real()) {
        return hangs_in_group == 0;
    }
    // It takes all the opening trials to learn that a solver answers, and hangs only afterwards.
    const bool has_time = on_further_hangs < most_on_further_hangs && hangs_in_group < 2;
    return (has_time || trial.is_opening) && usual_time(trial, past);
}

} // namespace

std::vector<Trial> trials_for(const Plan& plan) {
    std::vector<Trial> trials = all_trials(plan.part);
    const RareTraits usual =
        plan.file ? rare_traits_of(plan.file->maze) : rare_traits_of_real_inputs();
    std::ranges::stable_partition(
        trials, [&](const Trial& trial) { return !is_edge_case(trial.maze, usual); });
    std::ranges::stable_partition(trials, &Trial::is_opening);
    if (plan.only) {
        // The trials just show where the answer is printed. If the maze has the file's outline, the
        // solver may need that, so they get it too.
        if (plan.file && outline_of(plan.file->text) == outline_of(plan.only->text)) {
            for (Trial& trial : trials) {
                trial = in_files_outline(trial, plan).value_or(trial);
            }
        }
        trials.insert(trials.begin() + opening_trials, *plan.only);
    } else if (plan.file) {
        trials.insert(trials.begin() + 2, *plan.file);
    }
    return trials;
}

std::optional<double> seconds_for(const Trial& trial, Runs past, double timeout) {
    if (past.empty() || trial.is_users()) {
        return timeout;
    }
    if (!hangs_leave_time_for(trial, past)) {
        return std::nullopt;
    }
    const bool has_had_full_timeout = std::ranges::any_of(past, [&](const TrialRun& one) {
        return !one.run.status && one.trial.is_full_size() == trial.is_full_size();
    });
    const std::optional<double> usual = usual_time(trial, past);
    if (has_had_full_timeout) {
        return std::min(timeout, 2 * usual.value_or(0) + (trial.is_full_size() ? slack_for_full_size
                                                                               : slack_for_small));
    }
    const bool has_file_hung = std::ranges::any_of(
        past, [](const TrialRun& one) { return one.trial.is_users() && !one.run.status; });
    return has_file_hung && usual && !trial.is_full_size()
               ? std::min(timeout, std::max(10 * *usual, least_for_first_hang))
               : timeout;
}

std::optional<double> time_of_right_number(const TrialRun& one) {
    const Run& run = one.run;
    const std::vector<Value> values =
        run.status ? std::vector<Value>() : values_in(one, Channel::out);
    for (auto value = values.begin(); value != values.end(); ++value) {
        const auto alike = [&](auto first, auto last) {
            return std::ranges::count(first, last, value->kind, &Value::kind);
        };
        // A solver that counts aloud passes the right number on its way, amid many of its kind.
        if (value->number == one.right() &&
            std::min(alike(values.begin(), value), alike(value, values.end())) < 4) {
            const std::string above = text_of(run, Channel::out).substr(0, value->at);
            const std::size_t line = std::ranges::count(above, '\n');
            const double time =
                line < run.line_times.size() ? run.line_times[line] : run.last_printed_at;
            return time < 0.75 * run.seconds ? std::optional(time) : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace donut
