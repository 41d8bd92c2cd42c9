// The two forms of `why`: leads from one answer, and a report on the solver itself.
#include "donut/cli/job.hpp"

#include "donut/debugger/mistakes/no_route.hpp"
#include "donut/debugger/run/solver_command.hpp"
#include "donut/debugger/run/user_file.hpp"
#include "donut/debugger/why/leads.hpp"
#include "donut/debugger/why/report.hpp"
#include "donut/output/messages.hpp"
#include "donut/output/shell.hpp"

namespace donut {
namespace {

/// `file` is the name by which FILE is guarded, or is empty.
Status try_solver(const Options& options, const std::string& file, const Plan& plan) {
    const auto [report, path, plain_path, uses_files_path] =
        examine_command({options.solver, file, options.json ? Stream::err : Stream::out,
                         paint_for(Stream::err, options.color)},
                        plan);
    const bool has_named_file = plan.file && UserFile::needs_guard(file);
    // Where the solver needs the maze in the input's place, only donut can put it there safely.
    const Commands commands{.maze = plan.only ? shell_path(options.only) : plain_path,
                            .again = uses_files_path
                                         ? "donut why " + shell_command(options.arguments)
                                         : to_run_again(options.solver, plain_path),
                            .file = has_named_file ? shell_path(file) : "",
                            .is_in_place = options.in_place,
                            .has_path = options.solver.find("{}") != std::string::npos};
    const Order order = is_terminal(Stream::out) ? Order::cause_last : Order::cause_first;
    if (options.json) {
        write_out(report_json(options.files, report, plan.only ? options.only : path));
    } else {
        write_out(plan.only ? single_maze_text(report, commands)
                            : report_text(report, commands, order));
    }
    return report.evidence.verdict == Verdict::right ? Status::answered : Status::unanswered;
}

Status explain_answer(const Options& options, const SolvedMaze& maze) {
    const Job job{options.files.front()};
    const Observation seen{maze, as_answer(options.claim, maze.right.steps)};
    const bool is_right = seen.answer == maze.right.steps;
    const Leads leads = is_right ? Leads() : find_leads({&seen, 1});
    write_out(options.json ? leads_json(job.file, options.claimed, seen, leads)
                           : leads_text(options.claim, seen, leads));
    if (!leads.unsettled.empty()) {
        write_err(
            note_message(job.source(), budget_note(leads), paint_for(Stream::err, options.color)));
    }
    return is_right || !leads.matches.empty() ? Status::answered : Status::unanswered;
}

/// Nothing if the maze is refused, which is then reported.
std::optional<Trial> load(const std::string& file, Group group, const Options& options) {
    const Job job = run_job(file, options);
    if (finish(job, options) == Status::error || !job.solved) {
        return std::nullopt;
    }
    return Trial{group, "", job.text, study(*job.solved)};
}

} // namespace

Status run_why(const Options& options) {
    const bool has_file_to_guard = !options.solver.empty() && !options.files.empty();
    const std::string guarded = has_file_to_guard ? UserFile::own_name(options.files.front()) : "";
    if (has_file_to_guard) {
        UserFile::check_is_free(guarded,
                                options.in_place ? UserFile::Use::lend : UserFile::Use::guard);
    }
    Plan plan{options.part.value_or(Part::one)};
    for (const std::string& file : options.files) {
        plan.file = load(file, Group::file, options);
        if (!plan.file) {
            return Status::error;
        }
    }
    plan.only = options.only.empty() ? std::nullopt : load(options.only, Group::only, options);
    if (!options.only.empty() && !plan.only) {
        return Status::error;
    }
    plan.timeout = options.timeout.value_or(plan.timeout);
    plan.answer_after = options.answer_after;
    plan.is_in_place = options.in_place;
    return options.solver.empty() && plan.file ? explain_answer(options, plan.file->maze)
                                               : try_solver(options, guarded, plan);
}

} // namespace donut
