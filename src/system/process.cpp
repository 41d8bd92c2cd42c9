// Starts sh, and polls its two pipes until it ends.
#include "donut/system/process.hpp"

#include "donut/system/io.hpp"

#include <chrono>
#include <csignal>
#include <cstdlib>

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

namespace donut {
namespace {

volatile std::sig_atomic_t ending_signal = 0;
volatile std::sig_atomic_t asked_to_pause = 0;

void note_signal(int signal) { (signal == SIGTSTP ? asked_to_pause : ending_signal) = signal; }

/// One that is ignored, as under nohup, stays so.
void handle_signals(void (*handler)(int)) {
    for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2,
                             SIGXCPU, SIGXFSZ, SIGTSTP}) {
        if (std::signal(signal, handler) == SIG_IGN) {
            (void)std::signal(signal, SIG_IGN);
        }
    }
}

/// Ctrl-Z reaches only the terminal's own group, so it is passed on. Returns after `fg`.
void pause_with(pid_t group) {
    asked_to_pause = 0;
    kill(-group, SIGSTOP);
    (void)std::signal(SIGTSTP, SIG_DFL);
    (void)std::raise(SIGTSTP);
    (void)std::signal(SIGTSTP, note_signal);
    kill(-group, SIGCONT);
}

/// Is read every few milliseconds. A long gap means that donut was stopped, and is not counted.
class Stopwatch {
public:
    double seconds() {
        const auto before = std::exchange(last_, std::chrono::steady_clock::now());
        return seconds_ += std::min(std::chrono::duration<double>(last_ - before).count(), 0.05);
    }

private:
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
    double seconds_ = 0;
};

/// How much to take off a text next to a cut, so that no part of a line passes for a whole one. A
/// very long line, such as an answer with its path, loses just the number that may be cut.
template <class Iterator>
std::size_t size_of_stub(const Iterator& cut) {
    constexpr int long_line = 1000;
    const auto is_in_number = [](char c) { return (c >= '0' && c <= '9') || c == ',' || c == '.'; };
    const Iterator end = cut + long_line;
    const Iterator line_end = std::find(cut, end, '\n');
    return (line_end != end ? line_end : std::find_if_not(cut, end, is_in_number)) - cut;
}

/// For one of the command's two outputs.
struct Pipe {
    std::array<int, 2> ends{-1, -1};
    std::string text;
    bool is_cut = false; ///< If so, a gap follows the first `kept_at_each_end` bytes.

    Pipe() {
        require(pipe(ends.data()) == 0, "cannot run the solver");
        std::ranges::for_each(ends, [](int end) { fcntl(end, F_SETFD, FD_CLOEXEC); });
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() { std::ranges::for_each(ends, close); }

    /// Gives the number of lines that came.
    std::size_t take(bool is_ready, const Sink& watcher) {
        std::array<char, kept_at_each_end> buffer; // NOLINT(*-member-init): read fills it.
        const ssize_t size = is_ready ? read(ends[0], buffer.data(), buffer.size()) : 0;
        const std::string_view piece(buffer.data(), std::max<ssize_t>(0, size));
        if (watcher) {
            watcher(piece);
        }
        text += piece;
        if (text.size() > 2 * kept_at_each_end) {
            text.erase(kept_at_each_end, text.size() - 2 * kept_at_each_end);
            is_cut = true;
        }
        return std::ranges::count(piece, '\n');
    }

    std::string whole_lines() const {
        if (!is_cut) {
            return text;
        }
        const auto cut = text.begin() + kept_at_each_end;
        return text.substr(0, kept_at_each_end - size_of_stub(std::reverse_iterator(cut))) +
               "\n[...]\n" + text.substr(kept_at_each_end + size_of_stub(cut));
    }
};

[[noreturn]] void become_solver(const std::string& command, const OpenFile& input, const Pipe& out,
                                const Pipe& err) {
    setpgid(0, 0);
    // The group is in the background, where touching the terminal would stop it.
    (void)std::signal(SIGTTOU, SIG_IGN);
    (void)std::signal(SIGTTIN, SIG_IGN);
    // Python would hold back what it prints, and lose it in a hang.
    setenv("PYTHONUNBUFFERED", "1", 1);
    // The system then words its errors for the solver as it does for donut, in any locale.
    setenv("LANGUAGE", "C", 1);
    dup2(out.ends[1], STDOUT_FILENO);
    dup2(err.ends[1], STDERR_FILENO);
    dup2(input.descriptor, STDIN_FILENO);
    // The space keeps a command that starts with '-' from being an option. Not every sh takes "--".
    execl("/bin/sh", "sh", "-c", (' ' + command).c_str(), nullptr);
    _exit(127);
}

/// Leaves the process unreaped, so that its number still names its group.
bool has_ended(pid_t child) {
    siginfo_t info{};
    if (waitid(P_PID, child, &info, WEXITED | WNOHANG | WNOWAIT) != 0) {
        return true;
    }
    // On macOS a child that has only stopped is reported too.
    return info.si_pid != 0 &&
           (info.si_code == CLD_EXITED || info.si_code == CLD_KILLED || info.si_code == CLD_DUMPED);
}

} // namespace

HeldSignals::HeldSignals() {
    handle_signals(note_signal);
    (void)std::signal(SIGCHLD, SIG_DFL);
}

HeldSignals::~HeldSignals() {
    handle_signals(SIG_DFL);
    if (ending_signal != 0) {
        (void)std::raise(ending_signal);
    }
}

void HeldSignals::stop_if_caught() { require(ending_signal == 0, "interrupted"); }

Run run_command(const std::string& command, const std::string& input, double seconds,
                const Watchers& watchers) {
    const OpenFile file{open(input.c_str(), O_RDONLY | O_CLOEXEC)};
    require(file.descriptor >= 0, "cannot read " + input);
    Pipe out;
    Pipe err;
    Stopwatch stopwatch;
    const pid_t child = fork();
    require(child >= 0, "cannot run the solver");
    if (child == 0) {
        become_solver(command, file, out, err);
    }
    setpgid(child, child);

    Run run;
    bool ended = false;
    bool drained = false;
    while (!drained && run.seconds < seconds && ending_signal == 0) {
        if (asked_to_pause != 0) {
            pause_with(child);
        }
        if (!ended && has_ended(child)) {
            ended = true;
            kill(-child, SIGKILL);
        }
        std::array<pollfd, 2> ready{{{out.ends[0], POLLIN, 0}, {err.ends[0], POLLIN, 0}}};
        drained = poll(ready.data(), ready.size(), ended ? 0 : 1) == 0 && ended;
        run.seconds = stopwatch.seconds();
        run.last_printed_at = ready[0].revents != 0 ? run.seconds : run.last_printed_at;
        const std::size_t lines = out.take(ready[0].revents != 0, watchers.out);
        err.take(ready[1].revents != 0, watchers.err);
        if (out.text.size() <= kept_at_each_end) {
            run.line_times.insert(run.line_times.end(), lines, static_cast<float>(run.seconds));
        }
    }
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    int status = 0;
    waitpid(child, &status, 0);
    if (ended) {
        run.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
        run.line_times = std::vector<float>();
    }
    run.has_read_input = lseek(file.descriptor, 0, SEEK_CUR) > 0;
    run.out = out.whole_lines();
    run.err = err.whole_lines();
    run.lost_its_middle = out.is_cut || err.is_cut;
    return run;
}

} // namespace donut
