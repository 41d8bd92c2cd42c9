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
    double last_printed_at = 0;  ///< In seconds from its start.
    bool has_read_input = false; ///< Whether it took any of the maze from standard input.
};

/// When to kill a solver that has not ended.
struct Deadline {
    double seconds;
    /// If set, the solver is also killed as soon as this holds for its output so far.
    std::function<bool(const Run&)> has_answered = {};
};

/// Runs someone's solver on a trial.
using Solver = std::function<Run(const Trial&, const Deadline&)>;

enum class Outcome : std::uint8_t { right, too_high, too_low, no_route, crash, timeout };

/// A solver's two outputs, as indices.
enum Channel : std::uint8_t { standard_output, standard_error };

/// A line of a solver's output.
struct Quote {
    std::string text;
    int line; ///< From 1.
    Channel channel;
};

struct Attempt {
    Trial trial;
    Run run;
    Outcome outcome = Outcome::right;
    Answer answer = {}; ///< Nothing for no route, and after a crash or a timeout.
    /// The line that stood in the answer's place. After a crash or a timeout it does not count.
    std::optional<Quote> quote = {};

    bool failed() const { return outcome != Outcome::right; }
    bool hung() const { return outcome == Outcome::timeout; }
    bool broke_off() const { return hung() || outcome == Outcome::crash; }
    /// Whether the solver printed an answer, right or wrong. "None" is one.
    bool answered() const { return quote && !broke_off(); }
};

} // namespace donut
