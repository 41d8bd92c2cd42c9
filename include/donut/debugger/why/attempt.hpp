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

/// What a solver did on one trial. Its answer is not known yet, since finding that takes all the
/// runs.
struct TrialRun {
    Trial trial;
    Run run;
    std::optional<double> answered_at = {}; ///< For the time limits. See schedule.hpp.

    Answer right() const { return trial.maze.right.steps; }
    bool ended_well() const { return run.status == 0; }
};

using Runs = std::span<const TrialRun>;

/// The last three give no answer: `silence` is a run that ended well without one.
enum class Outcome : std::uint8_t { right, too_high, too_low, no_route, silence, crash, timeout };

/// An answer, and the line of output that it was read from.
struct Quote {
    Answer answer;
    std::string line;
    bool has_heading = false; ///< Whether it stands under that of its own part.
};

/// A run that has been read.
struct Attempt {
    Trial trial;
    Run run;
    std::optional<Quote> quote;
    Outcome outcome;
    bool is_edge_case = false; ///< See evidence.hpp.

    Answer right() const { return trial.maze.right.steps; }
    /// Nothing for no route, and where it gave no answer.
    Answer answer() const { return quote ? quote->answer : std::nullopt; }
    /// Whether the solver printed an answer, right or wrong. "None" is one.
    bool answered() const { return quote.has_value(); }
    bool failed() const { return outcome != Outcome::right; }
    bool hung() const { return outcome == Outcome::timeout; }
    bool answered_wrongly() const { return answered() && failed(); }
};

} // namespace donut
