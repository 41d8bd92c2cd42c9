// Starts sh, and polls its two pipes until it ends.
#include "donut/cli/process.hpp"

#include "donut/output/shell.hpp"

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <fstream>

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

namespace donut {
namespace {

constexpr std::size_t kept_at_each_end = 1U << 16U;

volatile std::sig_atomic_t caught = 0;

/// One that is ignored, as under nohup, stays so.
void on_ending_signals(void (*handler)(int)) {
    for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM}) {
        if (std::signal(signal, handler) == SIG_IGN) {
            (void)std::signal(signal, SIG_IGN);
        }
    }
}

void require(bool holds, const std::string& what) {
    if (!holds) {
        throw std::system_error(errno, std::generic_category(), what);
    }
}

/// One of the solver's two outputs.
struct Pipe {
    std::array<int, 2> ends{-1, -1};
    std::string text;

    Pipe() { require(pipe(ends.data()) == 0, "cannot run the solver"); }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() { std::ranges::for_each(ends, close); }

    void take() {
        std::array<char, kept_at_each_end> buffer; // NOLINT(*-member-init): read fills it.
        text.append(buffer.data(),
                    std::max<ssize_t>(0, read(ends[0], buffer.data(), buffer.size())));
        if (text.size() > 4 * kept_at_each_end) {
            // The cuts fall on line ends where there are any, so that no number is cut in two.
            const std::size_t head = text.rfind('\n', kept_at_each_end) + 1;
            const std::size_t tail = text.size() - kept_at_each_end;
            const std::size_t line_end = text.find('\n', tail);
            text.erase(head, (line_end < text.size() - 1 ? line_end : tail) - head);
        }
    }
};

[[noreturn]] void become_solver(const std::string& command, const std::string& maze,
                                const Pipe& out, const Pipe& err) {
    setpgid(0, 0);
    dup2(out.ends[1], STDOUT_FILENO);
    dup2(err.ends[1], STDERR_FILENO);
    if (std::freopen(maze.c_str(), "r", stdin) != nullptr) {
        execl("/bin/sh", "sh", "-c", "--", command.c_str(), nullptr);
    }
    _exit(127);
}

/// Leaves the process unreaped, so that its number still names its group.
bool has_ended(pid_t child) {
    siginfo_t info{};
    return waitid(P_PID, child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

} // namespace

SolverCommand::SolverCommand(std::string command) : command_(std::move(command)) {
    on_ending_signals([](int number) { caught = number; });
    (void)std::signal(SIGCHLD, SIG_DFL);
    const char* const named = std::getenv("TMPDIR");
    const std::filesystem::path parent = named != nullptr && *named != '\0' ? named : "/tmp";
    std::string folder = std::filesystem::absolute(parent) / "donut-XXXXXX";
    require(mkdtemp(folder.data()) != nullptr, "cannot make a folder in " + parent.string());
    folder_ = folder;
}

SolverCommand::~SolverCommand() {
    if (std::error_code ignored; !kept_) {
        std::filesystem::remove_all(folder_, ignored);
    }
    on_ending_signals(SIG_DFL);
    if (caught != 0) {
        (void)std::raise(caught);
    }
}

std::string SolverCommand::save(const std::string& maze, bool to_keep) {
    for (const auto& entry : std::filesystem::directory_iterator(folder_)) {
        std::filesystem::remove_all(entry);
    }
    const std::string path = folder_ / "maze.txt";
    require((std::ofstream(path) << maze).flush().good(), "cannot write " + path);
    kept_ = to_keep;
    return path;
}

Run SolverCommand::run(const std::string& maze, double seconds) {
    const std::string path = save(maze, false);
    const std::string command = with_path(command_, path);
    std::array<Pipe, 2> pipes;
    const auto start = std::chrono::steady_clock::now();
    const pid_t child = fork();
    require(child >= 0, "cannot run the solver");
    if (child == 0) {
        become_solver(command, path, pipes[0], pipes[1]);
    }
    setpgid(child, child);

    Run result;
    bool ended = false;
    for (bool more = true; more && result.seconds < seconds && caught == 0;) {
        if (!ended && has_ended(child)) {
            ended = true;
            kill(-child, SIGKILL);
        }
        std::array<pollfd, 2> ready{{{pipes[0].ends[0], POLLIN, 0}, {pipes[1].ends[0], POLLIN, 0}}};
        more = poll(ready.data(), ready.size(), ended ? 0 : 1) > 0 || !ended;
        for (std::size_t i = 0; i < pipes.size(); ++i) {
            if (ready[i].revents != 0) {
                pipes[i].take();
            }
        }
        result.seconds =
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    int status = 0;
    waitpid(child, &status, 0);
    require(caught == 0, "interrupted");
    if (ended) {
        result.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    result.out = std::move(pipes[0].text);
    result.err = std::move(pipes[1].text);
    return result;
}

} // namespace donut
