// Makes a trial resemble the user's own file, since their solver was written against that.
#pragma once

#include "donut/debugger/trials/trials.hpp"

namespace donut {

/// The maze, saved as the file is. It takes over the file's byte order mark, its line ends, its
/// trimmed lines, and any blank lines or lack of a newline around it. `maze` must have padded lines
/// that each end in a newline.
std::string saved_like(std::string_view file, std::string_view maze);

/// The size of a ring and of its hole, in tiles. Each array has the first band of the ring, the
/// hole, and the second band.
struct Outline {
    std::array<int, 3> across;
    std::array<int, 3> down;

    bool operator==(const Outline&) const = default;
};

/// Nothing if the maze has no hole. The text must be a valid maze.
std::optional<Outline> outline_of(const std::string& text);

/// The trial with rows and columns put in until it has this outline. Its wiring stays, but its
/// corridors grow, so it is solved again. Nothing if some part of it is already larger.
std::optional<Trial> stretched(Trial trial, const Outline& outline);

} // namespace donut
