// A pipe that has room at all takes PIPE_BUF bytes without blocking, so no piece is longer. A
// terminal makes no such promise, and is written to in a way that cannot block.
#include "donut/system/backlog.hpp"

#include <cerrno>
#include <climits>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace donut {
namespace {

/// Gives how many bytes are done with, which after a failure is all of them. The shell shares the
/// terminal's flags, so they are changed for just this one call.
std::size_t write_to_terminal(int descriptor, std::string_view text) {
    const int flags = fcntl(descriptor, F_GETFL);
    fcntl(descriptor, F_SETFL, flags | O_NONBLOCK);
    const ssize_t written = write(descriptor, text.data(), text.size());
    const bool may_retry = errno == EAGAIN || errno == EINTR;
    fcntl(descriptor, F_SETFL, flags);
    if (written < 0) {
        return may_retry ? 0 : text.size();
    }
    return written;
}

} // namespace

Backlog::~Backlog() {
    for (const std::string& piece : pieces_) {
        write_all(descriptor_, piece);
    }
}

void Backlog::write(std::string_view text) {
    for (const char c : text) {
        if (pieces_.empty() || pieces_.back().size() == PIPE_BUF) {
            pieces_.emplace_back();
        }
        pieces_.back() += c;
    }
    for (pollfd room{descriptor_, POLLOUT, 0}; !pieces_.empty() && poll(&room, 1, 0) > 0;) {
        std::string& piece = pieces_.front();
        if (is_terminal_) {
            piece.erase(0, write_to_terminal(descriptor_, piece));
            if (!piece.empty()) {
                return;
            }
        } else {
            write_all(descriptor_, piece);
        }
        pieces_.pop_front();
    }
}

} // namespace donut
