// Tells a maze from the text around it, such as a title, earlier answers or a code fence.
//
// A clean input never comes here. Text is skipped only where it cannot be part of the maze. A line
// that could be a row or labels of the maze with a comment beside it is taken in. The comment is
// then refused as a stray character, which is better than a wrong answer from a maze cut short.
#pragma once

#include "donut/solver/parse/lines.hpp"

namespace donut {

/// The one block of consecutive lines that hold tiles and are not prose. Throws InputError if there
/// is no such block, or more than one.
Span find_rows_among_text(const Lines& lines);

/// Whether the two lines beyond a maze's top or bottom row could be its labels, with text around
/// them. `near` is the line next to the row `rim`, and `far` the one after it.
bool could_be_labels(std::string_view rim, std::string_view near, std::string_view far);

} // namespace donut
