// The two forms of `why`: leads from one answer, and a report on the solver itself.
#include "donut/cli/job.hpp"

#include "donut/debugger/mistakes/no_route.hpp"
#include "donut/debugger/run/solver_command.hpp"
#include "donut/debugger/why/leads.hpp"
#include "donut/debugger/why/report.hpp"
#include "donut/output/messages.hpp"
#include "donut/system/process.hpp"
#include "donut/system/shell.hpp"

#include <fmt/format.h>

namespace donut {
namespace {

/// A line on the terminal that each run overwrites, and that is blank in the end.
struct ProgressLine {
    ProgressLine() = default;
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { show(""); }

    static void show(std::string_view text) {
        if (is_terminal(Stream::err)) {
            write_err(fmt::format("\r{:32}\r", text));
        }
    }
};

Commands commands_for(const Options& options, const SolverCommand& solver) {
    const std::string maze = solver.folder.plain_path();
    // Where the solver needs the maze in the input's place, only donut can put it there safely.
    const bool needs_donut =
        options.in_place || (solver.user_file && solver.user_file->was_overwritten());
    return {.maze = options.only.empty() ? maze : shell_path(options.only),
            .again = needs_donut ? "donut why " + shell_command(options.arguments)
                                 : to_run_again(options.solver, maze),
            .is_in_place = options.in_place};
}

/// The user's file is guarded for just as long as the solver runs.
Report examined(SolverCommand& solver, Plan plan, const Options& options) {
    if (options.in_place || (plan.file && UserFile::can_guard(options.files.front()))) {
        solver.user_file.emplace(options.files.front(),
                                 options.in_place ? UserFile::Use::lend : UserFile::Use::guard,
                                 paint_for(Stream::err, options.color));
    }
    const ProgressLine line;
    plan.progress = [](std::size_t run, Group group) {
        ProgressLine::show(group == Group::only ? ""
                                                : fmt::format("Trial {} ({})", run, name(group)));
    };
    Report report = examine(std::ref(solver), plan);
    if (solver.user_file) {
        solver.user_file->restore();
    }
    return report;
}

void warn_of(const Doubt& doubt, const Options& options) {
    const std::string& text = doubt.text_before_other;
    const Diagnostic warning{fmt::format(
        R"(the solver prints "{}" and "{}" for one maze; the verdict is about the first)",
        doubt.taken, doubt.other)};
    const Diagnostic note{
        fmt::format("if the other is its answer, {}add: --answer-after {}",
                    text.empty() ? "print some TEXT of your choice before it, and " : "",
                    text.empty() ? "TEXT" : shell_word(text))};
    const Paint paint = paint_for(Stream::err, options.color);
    write_err(warning_message("donut", warning, paint) + note_message("donut", note, paint));
}

Status try_solver(const Options& options, const Plan& plan) {
    const HeldSignals signals;
    SolverCommand solver{options.solver, options.json ? Stream::err : Stream::out};
    const Report report = examined(solver, plan, options);
    const Commands commands = commands_for(options, solver);
    if (report.failure && !plan.only) {
        solver.folder.put(report.failure->trial.text);
        solver.folder.keep();
    }
    if (options.json) {
        write_out(
            report_json(options.files, report, plan.only ? options.only : solver.folder.path()));
    } else {
        write_out(plan.only ? single_maze_text(report, commands) : report_text(report, commands));
    }
    if (report.reading.doubt) {
        warn_of(*report.reading.doubt, options);
    }
    return report.evidence.verdict == Verdict::right ? Status::answered : Status::unanswered;
}

Status explain_answer(const Options& options, const SolvedMaze& maze) {
    const Job job{options.files.front()};
    const Leads leads = find_leads(maze, as_answer(options.claim, maze.right.steps));
    write_out(options.json ? leads_json(job.file, options.claimed, maze, leads)
                           : leads_text(options.claim, maze, leads));
    if (!leads.unsettled.empty()) {
        write_err(
            note_message(job.source(), budget_note(leads), paint_for(Stream::err, options.color)));
    }
    const bool explained = leads.claimed == maze.right.steps || !leads.matches.empty();
    return explained ? Status::answered : Status::unanswered;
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
    if (options.in_place) {
        UserFile::check_can_lend(options.files.front());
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
                                               : try_solver(options, plan);
}

} // namespace donut
