// The slow path: once something is known to be wrong, works out the cause and the cure.
//
// A cause is given only on evidence for it. Otherwise a message has just the place and the fault.
#pragma once

#include "donut/solver/parse/frame.hpp"

#include <string>

namespace donut {

/// A NUL or a lone carriage return, which shows that the file is not lines of text at all. That is
/// reported in place of any fault in the maze's shape.
std::optional<InputError> unreadable_byte(const Lines& lines);

InputError no_maze(const Lines& lines);

/// Two blocks of lines both look like the rows of a maze.
InputError two_blocks(const Lines& lines, Span upper, Span lower);

InputError stray_character(const Lines& lines, Point at);

/// The row does not fill its part of the frame's outline.
InputError broken_outline(const Lines& lines, const Frame& frame, int y);

InputError letter_without_label(const Lines& lines, const Frame& frame, Point at);

/// A note on missing labels, if the file stops where they would have been.
std::optional<Diagnostic> note_on_early_end(const Lines& lines, const Frame& frame);

} // namespace donut
