// A pipe that has room at all takes PIPE_BUF bytes without blocking, so no piece is longer.
#include "donut/system/backlog.hpp"

#include <climits>

#include <poll.h>

namespace donut {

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
        write_all(descriptor_, pieces_.front());
        pieces_.pop_front();
    }
}

} // namespace donut
