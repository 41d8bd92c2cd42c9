// Finds a maze's rows: the one block of consecutive lines that hold tiles and are not prose.
//
// Text is skipped only where it cannot be part of the maze. A line that could be is taken in, and
// so refused with its place.
#pragma once

#include "donut/parse/lines.hpp"

namespace donut {

/// Throws InputError if there is no such block, or more than one.
Span find_rows(const Lines& lines);

} // namespace donut
