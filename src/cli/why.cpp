// The two forms of `why`: a verdict on one answer, and a report on the solver itself.
#include "donut/cli/commands.hpp"

#include "donut/cli/try_solver.hpp"
#include "donut/output/messages.hpp"
#include "donut/system/in_place.hpp"
#include "donut/system/io.hpp"
#include "donut/why/leads.hpp"
#include "donut/why/printout.hpp"
#include "donut/why/report_json.hpp"

namespace donut {
namespace {

Status explain_answer(const Options& options, const Job& job, const Case& maze) {
    const Verdict verdict = judge(maze, as_answer(options.claim, maze.right.steps));
    write_out(options.json ? verdict_json(job.file, options.claimed, maze, verdict)
                           : verdict_text(options.claim, maze, verdict));
    if (!verdict.unsettled.empty()) {
        write_err(note_message(job.source(), budget_note(verdict),
                               paint_for(Stream::err, options.color)));
    }
    const bool explained = verdict.claimed == maze.right.steps || !verdict.leads.empty();
    return explained ? Status::answered : Status::unanswered;
}

Status answer_why(const Options& options) {
    if (options.files.empty()) {
        return try_solver(options, std::nullopt);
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
               : try_solver(options, {{Rung::file, "your file", job.text, maze}});
}

} // namespace

Status run_why(const Options& options) {
    try {
        return answer_why(options);
    } catch (const InputError& refusal) {
        write_out(options.json ? refusal_json(options.files, refusal) : "");
        throw;
    }
}

} // namespace donut
