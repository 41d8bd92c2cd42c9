// Puts the maze in place, runs the command, and looks at the user's file again.
#include "donut/debugger/run/solver_command.hpp"

#include "donut/debugger/run/trial_folder.hpp"
#include "donut/debugger/run/user_file.hpp"
#include "donut/output/shell.hpp"
#include "donut/solver/model/text.hpp"

#include <fmt/format.h>

#include <utility>

namespace donut {
namespace {

/// Shows a solver's output as it comes, with control characters other than tabs escaped.
struct Relay {
    Backlog& backlog;
    std::string line = {};
    bool is_dropping = false;

    void operator()(std::string_view piece) {
        constexpr std::size_t longest_line = 1U << 20U;
        for (const char c : piece) {
            line += c;
            if (c == '\n' || line.size() >= longest_line) {
                end_line();
            }
        }
        backlog.write("");
    }

    void end_line() {
        const bool was_dropping = std::exchange(is_dropping, backlog.is_full());
        if (is_dropping && !was_dropping) {
            backlog.write("[donut: lines are left out here, since they were not read in time]\n");
        } else if (!is_dropping && !line.empty()) {
            std::string shown;
            line.erase(line.find_last_not_of("\r\n") + 1);
            for (const std::string_view cell : split(line, '\t')) {
                shown += printable(cell) + '\t';
            }
            shown.back() = '\n';
            backlog.write(shown);
        }
        line.clear();
    }
};

/// The members end in reverse order: the file is put back, the folder goes, a signal takes its
/// course, and only then may donut wait for someone to read its output.
struct Runner {
    const SolverCommand& solver;
    Backlog out{Stream::out};
    Backlog err{Stream::err};
    HeldSignals signals = {};
    TrialFolder folder = {};
    std::optional<UserFile> user_file = {};
    int trials = 0;
    bool rewrites_its_input = false;

    /// A line on the terminal that the next overwrites.
    void show_progress(std::string_view text) {
        if (is_terminal(Stream::err) && !err.is_full()) {
            err.write(fmt::format("\r{:32}\r", text));
        }
    }

    Run run_once(const Trial& trial, double seconds) {
        const bool is_shown = trial.group == Group::only;
        const ReadWatch own(folder.path());
        const std::optional<ReadWatch> lent = user_file ? user_file->watch_trial() : std::nullopt;
        Relay out_relay{solver.shown_on == Stream::out ? out : err};
        Relay err_relay{err};
        show_progress(is_shown ? "" : fmt::format("Trial {} ({})", trials, name(trial.group)));
        Run run =
            run_command(with_path(solver.command, folder.plain_path()), folder.path(), seconds,
                        is_shown ? Watchers{std::ref(out_relay), std::ref(err_relay)} : Watchers{});
        show_progress("");
        out_relay.end_line();
        err_relay.end_line();
        run.has_read_input |= own.was_read() || (lent && lent->was_read());
        return run;
    }

    /// If the user saves their file during a run, the solver may read that, so the run is repeated.
    Run operator()(const Trial& trial, double seconds) {
        ++trials;
        for (int tries = 1;; ++tries) {
            folder.put(trial.text);
            if (user_file) {
                user_file->before_run(trial.text);
            }
            Run run = run_once(trial, seconds);
            const bool was_disturbed = user_file && user_file->after_run();
            HeldSignals::stop_if_caught();
            rewrites_its_input |= was_disturbed && tries == UserFile::tries_for_a_run;
            if (!was_disturbed || rewrites_its_input) {
                return run;
            }
        }
    }
};

} // namespace

Examined examine_command(const SolverCommand& solver, const Plan& plan) {
    occupy_closed_streams();
    Runner runner{solver};
    std::optional<UserFile>& user_file = runner.user_file;
    if (plan.file && UserFile::needs_guard(solver.file)) {
        user_file.emplace(solver.file, plan.file->text,
                          plan.is_in_place ? UserFile::Use::lend : UserFile::Use::guard, runner.err,
                          solver.paint);
    }
    Report report = examine(std::ref(runner), plan);
    if (user_file) {
        user_file->restore();
    }
    if (report.failure && !plan.only) {
        runner.folder.put(report.failure->trial.text);
        runner.folder.keep();
    }
    return {std::move(report), runner.folder.path(), runner.folder.plain_path(),
            plan.is_in_place || (user_file && user_file->was_overwritten())};
}

} // namespace donut
