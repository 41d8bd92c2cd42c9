// Reads the tiles inside a frame, 64 at a time, and checks that their outline is a rectangle.
#pragma once

#include "donut/model/maze.hpp"
#include "donut/parse/frame.hpp"

#include <functional>

namespace donut {

/// Gives a maze without ports, and calls `on_letter` for each letter in reading order.
/// Throws InputError at a broken outline or a stray character.
Maze read_tiles(const Lines& lines, const Frame& frame,
                const std::function<void(Point)>& on_letter);

} // namespace donut
