// One run of a solver on one trial, and how it went.
#pragma once

#include "donut/trials/ladder.hpp"

#include <functional>

namespace donut {

struct Run {
    std::optional<int> status; ///< As a shell gives it. Nothing if the time ran out.
    std::string out;
    std::string err = {};
    double seconds = 0;
    double last_printed_at = 0; ///< In seconds from its start.
};

/// Runs someone's solver on the text of a maze, for at most so many seconds.
using Solver = std::function<Run(const std::string& maze, double seconds)>;

enum class Outcome : std::uint8_t { right, wrong, no_route, crash, timeout };

struct Attempt {
    Trial trial;
    Outcome outcome;
    Answer answer;    ///< Nothing after a crash or a timeout.
    std::string line; ///< Of the output: where the answer was read, or else the last.
    Run run;          ///< Without its output.

    bool failed() const { return outcome != Outcome::right; }
    int depth() const { return deepest_level(trial.maze.graph, trial.maze.right); }
};

inline bool gave_a_number(std::span<const Attempt> attempts) {
    return std::ranges::any_of(attempts, [](const Attempt& one) { return one.answer.has_value(); });
}

} // namespace donut
