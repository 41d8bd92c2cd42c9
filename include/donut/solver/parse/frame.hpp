// Finds the maze in a file that may hold other text too.
//
// The maze is its rows, and the lines of labels just above and below them. titles.hpp decides which
// other text can be skipped.
#pragma once

#include "donut/solver/parse/lines.hpp"

#include <optional>

namespace donut {

struct Frame {
    Span rows;      ///< The lines that hold tiles.
    Span columns;   ///< The columns that hold tiles.
    Span lines;     ///< The rows, with the lines of labels around them.
    int indent = 0; ///< How many blanks all those lines open with. A tab may stand only there.

    Point to_grid(Point at) const { return {at.x - columns.first, at.y - rows.first}; }
    Point to_lines(Point at) const { return {at.x + columns.first, at.y + rows.first}; }
};

/// Also restores the indent of the maze's first line, if it has lost it.
/// Throws InputError if there is no maze, or more than one.
Frame find_frame(Lines& lines);

/// One note on everything that was skipped or restored.
std::optional<Diagnostic> note_on(const Lines& lines, const Frame& frame);

} // namespace donut
