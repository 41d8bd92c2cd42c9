// Text to maze: find the maze among the lines, read its tiles, then read and pair its labels.
//
// Each step only notices that something is wrong. Working out why is left to diagnose.hpp, so a
// clean file does not pay for it.
#pragma once

#include "donut/solver/model/maze.hpp"

#include <optional>
#include <string>

namespace donut {

struct Parsed {
    Maze maze;
    std::optional<Diagnostic> note;        ///< What was skipped or restored, if anything.
    std::optional<InputError> part2_error; ///< Set if the maze makes sense only without levels.
};

/// Throws InputError unless the text holds exactly one valid maze.
Parsed parse(std::string text);

} // namespace donut
