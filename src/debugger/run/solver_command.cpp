// Puts the maze in place, runs the command, and looks at the user's file again.
#include "donut/debugger/run/solver_command.hpp"

#include "donut/solver/model/text.hpp"
#include "donut/system/process.hpp"
#include "donut/system/shell.hpp"

namespace donut {
namespace {

/// Shows a solver's output as it comes, with control characters other than tabs escaped.
struct Relay {
    Stream stream;
    std::string line = {};

    void operator()(std::string_view piece) {
        constexpr std::size_t longest_line = 1U << 20U;
        for (const char c : piece) {
            line += c;
            if (c == '\n' || line.size() >= longest_line) {
                flush();
            }
        }
    }

    void flush() {
        if (line.empty()) {
            return;
        }
        std::string shown;
        line.erase(line.find_last_not_of("\r\n") + 1);
        for (const std::string_view cell : split(line, '\t')) {
            shown += printable(cell) + '\t';
        }
        shown.back() = '\n';
        write_now(stream, shown);
        line.clear();
    }
};

} // namespace

/// If the user saves their file during a run, the solver may read that, so the run is repeated.
/// What happens three times in a row is the solver's own doing.
Run SolverCommand::operator()(const Trial& trial, double seconds) {
    for (int tries = 1;; ++tries) {
        folder.put(trial.text);
        if (user_file) {
            user_file->before_run(trial.text);
        }
        const ReadWatch own(folder.path());
        const std::optional<ReadWatch> lent = user_file ? user_file->watch_trial() : std::nullopt;
        Relay out{shown_on};
        Relay err{Stream::err};
        const Watchers watchers =
            trial.group == Group::only ? Watchers{std::ref(out), std::ref(err)} : Watchers{};
        Run run =
            run_command(with_path(command, folder.plain_path()), folder.path(), seconds, watchers);
        run.has_read_input |= own.was_read() || (lent && lent->was_read());
        out.flush();
        err.flush();
        const bool was_disturbed = user_file && user_file->after_run();
        HeldSignals::stop_if_caught();
        rewrites_its_input |= was_disturbed && tries == 3;
        if (!was_disturbed || rewrites_its_input) {
            return run;
        }
    }
}

} // namespace donut
