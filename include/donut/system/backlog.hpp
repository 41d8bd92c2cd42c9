// Output for a time when donut must not wait, because a file is set aside or a run is timed.
#pragma once

#include "donut/system/io.hpp"

#include <deque>

namespace donut {

class Backlog {
public:
    explicit Backlog(Stream stream)
        : descriptor_(static_cast<int>(stream)), is_terminal_(is_terminal(stream)) {}
    Backlog(const Backlog&) = delete;
    Backlog& operator=(const Backlog&) = delete;
    /// Writes what is left, and waits for the reader if it must.
    ~Backlog();

    /// Adds the text, and writes as much as the reader takes at once.
    void write(std::string_view text);

    /// Whether about 16 MiB are waiting.
    bool is_full() const { return pieces_.size() > 4096; }

private:
    int descriptor_;
    bool is_terminal_;
    std::deque<std::string> pieces_;
};

} // namespace donut
