// The two forms of `why`: a verdict on one answer, and a report on the solver itself.
#include "donut/cli/commands.hpp"

#include "donut/cli/in_place.hpp"
#include "donut/cli/process.hpp"
#include "donut/cli/shell.hpp"
#include "donut/cli/system.hpp"
#include "donut/cli/trial_folder.hpp"
#include "donut/output/json.hpp"
#include "donut/output/messages.hpp"
#include "donut/output/report.hpp"
#include "donut/output/verdict.hpp"
#include "donut/trials/reply.hpp"

namespace donut {
namespace {

Status explain_answer(const Options& options, const Job& job, const Case& maze) {
    const Verdict verdict = judge(maze, as_answer(options.claim, maze.right.steps));
    write_out(options.json ? verdict_json(job.file, options.claimed, maze, verdict)
                           : verdict_text(maze, verdict));
    if (!verdict.unsettled.empty()) {
        write_err(note_message(job.source(), budget_note(verdict),
                               paint_for(Stream::err, options.color)));
    }
    const bool explained = verdict.claimed == maze.right.steps || !verdict.matches.empty();
    return explained ? Status::answered : Status::unanswered;
}

Status try_solver(const Options& options, Part part, std::optional<Trial> file) {
    const HeldSignals signals;
    TrialFolder folder;
    std::optional<InPlace> in_place;
    if (options.in_place) {
        in_place.emplace(options.files.front());
    }
    const auto solver = [&](const std::string& maze, double seconds) {
        folder.put(maze);
        if (in_place) {
            in_place->put(maze);
        }
        Run run =
            run_command(with_path(options.solver, folder.plain_path()), folder.path(), seconds);
        HeldSignals::stop_if_caught();
        return run;
    };
    const auto print_rung = [&](std::string_view rung, std::span<const Attempt> attempts) {
        write_out(options.json ? ""
                               : rung_line(rung, attempts, paint_for(Stream::out, options.color)));
        flush_out();
    };
    const Report report =
        examine({part, options.timeout.value_or(10), std::move(file), solver, print_rung});
    if (in_place) {
        in_place->restore();
    }
    if (report.failure) {
        folder.put(report.failure->trial.text);
        folder.keep();
    }
    const std::string path = folder.plain_path();
    write_out(options.json ? report_json(options.files, report, folder.path())
                           : report_text(report, path, to_run_again(options.solver, path)));
    return report.failure ? Status::unanswered : Status::answered;
}

} // namespace

Status run_why(const Options& options) {
    const Part part = options.part.value_or(Part::one);
    if (options.files.empty()) {
        return try_solver(options, part, std::nullopt);
    }
    if (options.in_place) {
        InPlace::check(options.files.front());
    }
    const Job job = run_job(options.files.front(), options);
    if (!job.parsed || job.refusal) {
        return finish(job, options);
    }
    const Case maze = study(*job.parsed, job.graph, job.solutions.front());
    return options.solver.empty()
               ? explain_answer(options, job, maze)
               : try_solver(options, part, {{file_rung, file_rung, "", 0, job.text, maze}});
}

} // namespace donut
