// A solver as a function from a maze to what it printed, and how it did on one trial.
#pragma once

#include "donut/debugger/trials/trials.hpp"
#include "donut/system/process.hpp"

#include <functional>

namespace donut {

/// What the user asked for.
struct Plan {
    Part part;
    std::optional<Trial> file = {};
    std::optional<Trial> only = {};
    double timeout = 10; ///< In seconds, for each run.
    std::string answer_after = {};
    bool is_in_place = false;
};

/// Runs someone's solver on a trial, and kills it after so many seconds.
using Solver = std::function<Run(const Trial&, double seconds)>;

/// The last three give no answer: `silence` is a run that ended well without one.
enum class Outcome : std::uint8_t { right, too_high, too_low, no_route, silence, crash, timeout };

/// An answer, and the line of output that it was read from.
struct Quote {
    Answer answer;
    std::string line;
};

struct Attempt {
    Trial trial;
    Run run;
    /// For the time limits, which are set before any run is read. See schedule.hpp.
    std::optional<double> answered_at = {};
    // These are filled in once the runs have been read.
    std::optional<Quote> quote = {};
    Outcome outcome = Outcome::right;
    bool is_edge_case = false; ///< See evidence.hpp.

    Answer right() const { return trial.maze.right.steps; }
    /// Nothing for no route, and where it gave no answer.
    Answer answer() const { return quote ? quote->answer : std::nullopt; }
    /// Whether the solver printed an answer, right or wrong. "None" is one.
    bool answered() const { return quote.has_value(); }
    bool failed() const { return outcome != Outcome::right; }
    bool hung() const { return outcome == Outcome::timeout; }
};

using Runs = std::span<const Attempt>;

} // namespace donut
