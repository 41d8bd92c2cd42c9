// Finds each run's answer, as one pure function of all the runs.
//
// The answers are the best of the columns that columns.hpp lines up. The right answers find the
// columns that follow the mazes, and tell the two parts apart. They never choose between two
// numbers that disagree, since a debug line often holds the right one. That goes by the look of the
// lines, and where the look does not settle it, rivals.hpp asks.
#pragma once

#include "donut/debugger/why/attempt.hpp"

namespace donut {

struct Reading {
    std::vector<Attempt> attempts = {}; ///< One for each run.
    bool follows_mazes = false; ///< Whether the answers change from maze to maze as they should.
    bool is_contested = false;  ///< Whether more runs might lead to another choice.
    std::optional<InputError> question = {}; ///< If set, no verdict may rest on these answers.
};

/// Looks only at the runs, and at their mazes' answers. The first two should be corridors. If
/// `answer_after` is not empty, each answer is the first value after the last such text.
Reading read_answers(Runs runs, std::string_view answer_after);

} // namespace donut
