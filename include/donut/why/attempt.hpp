// A solver as a function from a maze to what it printed, and how it did on one trial.
#pragma once

#include "donut/trials/trials.hpp"

#include <functional>

namespace donut {

/// What a solver's process did.
struct Run {
    std::optional<int> status; ///< As a shell gives it. Nothing if it had to be killed.
    std::string out;
    std::string err = {};
    double seconds = 0;
    double last_printed_at = 0; ///< In seconds from its start.
};

/// When to kill a solver that has not ended.
struct Deadline {
    double seconds;
    /// If set, as soon as this holds for its output so far.
    std::function<bool(const Run&)> has_answered = {};
};

/// Runs someone's solver on the text of a maze.
using Solver = std::function<Run(const std::string& maze, const Deadline&)>;

enum class Outcome : std::uint8_t { right, too_high, too_low, no_route, crash, timeout };

/// A line of a solver's output.
struct Quote {
    std::string text = {};
    int line = 0; ///< From 1. It is 0 where no answer stands, and `text` is the last line.
    bool from_errors = false; ///< Whether it is of standard error.
};

struct Attempt {
    Trial trial;
    Run run;
    Outcome outcome = Outcome::right;
    Answer answer = {}; ///< Nothing after a crash or a timeout.
    Quote quote = {};

    bool failed() const { return outcome != Outcome::right; }
    bool hung() const { return outcome == Outcome::timeout; }
};

} // namespace donut
