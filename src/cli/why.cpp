// The two forms of `why`. This joins them to files, processes and the terminal.
#include "donut/cli/job.hpp"

#include "donut/output/messages.hpp"
#include "donut/system/process.hpp"
#include "donut/system/shell.hpp"
#include "donut/system/trial_folder.hpp"
#include "donut/system/user_file.hpp"
#include "donut/why/leads.hpp"
#include "donut/why/printout.hpp"
#include "donut/why/report.hpp"
#include "donut/why/report_json.hpp"

#include <fmt/format.h>

namespace donut {
namespace {

constexpr double usual_timeout = 10;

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

/// The user's own command. `words` go before its arguments, which may hold a `--`.
std::string repeated(const Options& options, std::string_view words) {
    return fmt::format("donut why {}{}", words, shell_command(options.arguments));
}

std::string with_in_place(Options options) {
    if (options.in_place) {
        return "";
    }
    const bool names_a_file = !options.files.empty() && options.files.front() != "-";
    std::erase(options.arguments, "-");
    return repeated(options, "--in-place ") + (names_a_file ? "" : " FILE");
}

/// The user's command, as a function from a maze to a run.
struct SolverCommand {
    const Options& options;
    const std::optional<Trial>& file;
    TrialFolder folder = {};
    std::optional<UserFile> user_file = {};
    bool solver_rewrites_file = false;

    /// If the user saves their file during a run, the solver may read that, so the run is repeated.
    /// What happens three times in a row is the solver's own doing.
    Run operator()(const std::string& maze, const Deadline& deadline) {
        for (int tries = 1;; ++tries) {
            folder.put(maze);
            if (user_file) {
                user_file->before_run(maze);
            }
            Run run = run_command(with_path(options.solver, folder.plain_path()), folder.path(),
                                  deadline);
            const bool was_disturbed = user_file && user_file->after_run();
            HeldSignals::stop_if_caught();
            solver_rewrites_file |= was_disturbed && tries == 3;
            if (!was_disturbed || solver_rewrites_file) {
                return run;
            }
        }
    }

    /// Where the solver needs the maze in the input's place, only donut can put it there safely.
    std::string to_run_again() const {
        return options.in_place || (user_file && user_file->was_overwritten())
                   ? repeated(options, "")
                   : donut::to_run_again(options.solver, folder.plain_path());
    }
};

Report examined(SolverCommand& command) {
    const Options& options = command.options;
    if (options.in_place || (command.file && UserFile::can_guard(options.files.front()))) {
        command.user_file.emplace(options.files.front(),
                                  options.in_place ? UserFile::Use::lend : UserFile::Use::guard,
                                  paint_for(Stream::err, options.color));
    }
    const ProgressLine line;
    Report report = examine(std::ref(command), options.part.value_or(Part::one), command.file,
                            options.timeout.value_or(usual_timeout), options.answer_after,
                            [](std::size_t run, std::size_t planned, Group group) {
                                ProgressLine::show(
                                    fmt::format("Trial {} of {} ({})", run, planned, name(group)));
                            });
    if (command.user_file) {
        command.user_file->restore();
    }
    return report;
}

Status try_solver(const Options& options, const std::optional<Trial>& file) {
    const HeldSignals signals;
    SolverCommand command{options, file};
    const Report report = examined(command);
    const Commands commands{command.folder.plain_path(), command.to_run_again(),
                            with_in_place(options)};
    if (report.obstacle) {
        throw refusal_for(*report.obstacle, commands);
    }
    if (report.failure) {
        command.folder.put(report.failing_text);
        command.folder.keep();
    }
    write_out(options.json ? report_json(options.files, report, command.folder.path())
                           : report_text(report, commands, paint_for(Stream::out, options.color)));
    if (const std::optional<Doubt>& doubt = report.doubt) {
        const std::string text =
            doubt->text_before_other.empty() ? "TEXT" : doubt->text_before_other;
        const auto lines =
            warning_for(*doubt, repeated(options, "--answer-after " + shell_word(text) + ' '));
        const Paint paint = paint_for(Stream::err, options.color);
        write_err(warning_message("donut", lines[0], paint) +
                  note_message("donut", lines[1], paint));
    }
    return report.failure ? Status::unanswered : Status::answered;
}

Status explain_answer(const Options& options, const Job& job, const SolvedMaze& maze) {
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

Status answer_why(const Options& options) {
    if (options.files.empty()) {
        return try_solver(options, std::nullopt);
    }
    if (options.in_place) {
        UserFile::check_can_lend(options.files.front());
    }
    const Job job = run_job(options.files.front(), options);
    if (!job.parsed || job.refusal) {
        return finish(job, options);
    }
    const SolvedMaze maze = study(*job.parsed, job.graph, job.solutions.front());
    return options.solver.empty()
               ? explain_answer(options, job, maze)
               : try_solver(options, {{Group::file, "your file", job.text, maze}});
}

} // namespace

Status run_why(const Options& options) {
    try {
        return answer_why(options);
    } catch (const InputError& refusal) {
        write_out(options.json ? refusal_json(options.files, refusal) : "");
        throw;
    } catch (const std::system_error& error) {
        write_out(options.json ? refusal_json(options.files, InputError({error.what()})) : "");
        throw;
    }
}

} // namespace donut
