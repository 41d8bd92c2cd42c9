// Finds each run's answer, as one pure function of all the runs.
//
// The answers are the best of the columns that columns.hpp lines up. The right answers find the
// columns that follow the mazes, and tell the two parts apart. They never choose between two
// numbers that disagree, since a debug line often holds the right one. That goes by the look of the
// lines.
#pragma once

#include "donut/debugger/why/attempt.hpp"

#include <span>

namespace donut {

/// Two lines of one output that disagree, where the other would turn a pass into a failure, or a
/// failure into a pass.
struct Doubt {
    std::string taken;
    std::string other;
    std::string text_before_other; ///< For --answer-after. Empty if no text would find that value.
};

struct Reading {
    std::vector<std::optional<Quote>> quotes = {}; ///< For each run, its answer if it gave one.
    bool follows_mazes = false; ///< Whether the answers change from maze to maze as they should.
    bool is_guess = false;      ///< Whether nothing but its look speaks for their line.
    std::optional<Doubt> doubt = {};
};

/// Looks only at the runs, and at their mazes' answers. The first two should be corridors. If
/// `answer_after` is not empty, each answer is the first value after the last such text.
Reading read_answers(std::span<const Attempt> attempts, std::string_view answer_after);

} // namespace donut
