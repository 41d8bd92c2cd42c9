// Reads the tiles inside a frame, 64 at a time, and checks that their outline is a rectangle.
#pragma once

#include "donut/parse/labels.hpp"

namespace donut {

/// Leaves the ports to `labels`. Throws InputError at a broken outline or a stray character.
Maze read_tiles(const Lines& lines, const Frame& frame, Labels& labels);

} // namespace donut
