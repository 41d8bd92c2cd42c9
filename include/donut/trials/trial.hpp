// A maze for someone else's solver, and how the solver did on it.
#pragma once

#include "donut/mistakes/case.hpp"

#include <functional>
#include <string>

namespace donut {

/// The trials fall into groups, by the rule that they test. The last is the user's own maze.
enum class Rung : std::uint8_t {
    walk,
    jump,
    labels,
    shape,
    shortest,
    levels,
    depth,
    mixed,
    puzzle,
    file
};

std::string_view name(Rung rung);

struct Trial {
    /// Another trial that is nearly the same. To pass it and fail this one narrows a fault down.
    struct Control {
        std::string words; ///< Completes "It is right on".
        std::string text;
    };

    Rung rung;
    std::string_view about; ///< Completes "It was made to test".
    std::string text;
    Case maze;
    std::vector<Control> controls = {};

    /// The longer of its width and height, with the labels.
    int side() const { return std::max(maze.width, maze.height) + 4; }
    /// Whether it is, or is built like, a real input.
    bool is_real() const { return rung >= Rung::puzzle; }
};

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
