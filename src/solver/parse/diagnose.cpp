// The wording of each fault in a maze's shape, and the search for its likeliest cause.
#include "donut/solver/parse/diagnose.hpp"

#include "donut/solver/model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace donut {
namespace {

constexpr std::size_t none = std::string_view::npos;

bool is_stray(char c) { return c != ' ' && !is_tile(c) && !is_letter(c); }

template <class Test>
std::optional<Point> find_byte(const Lines& lines, Span span, int indent, Test test) {
    for (int y = span.first; y <= span.last; ++y) {
        const std::string_view line = lines[y];
        for (int x = indent; x < std::ssize(line); ++x) {
            if (test(line[x])) {
                return Point{x, y};
            }
        }
    }
    return std::nullopt;
}

std::optional<Point> find_text(const Lines& lines, Span span) {
    return find_byte(lines, span, 0, [](char c) { return !is_blank(c); });
}

bool file_ends_after(const Lines& lines, int y) {
    return !find_text(lines, {y + 1, lines.size() - 1});
}

bool ends_inside(const Lines& lines, int y) { return lines.from({0, y}).find('\n') == none; }

/// If a line's letters are spaced just as the open tiles of the row `rim` are: how many columns too
/// far right they stand.
std::optional<int> shift_of(std::string_view line, std::string_view rim) {
    const std::size_t first = std::min(rim.find('.'), rim.size());
    const std::string_view gates = rim.substr(first, rim.rfind('.') + 1 - first);
    const bool alike =
        !gates.empty() && std::ranges::equal(line.substr(indent_of(line)), gates, {}, is_letter,
                                             [](char c) { return c == '.'; });
    return alike ? std::optional(indent_of(line) - static_cast<int>(first)) : std::nullopt;
}

/// An error in the maze's shape. If the maze has a stray character, that is the likelier cause and
/// is reported instead.
InputError misplaced(const Lines& lines, const Frame& frame, Point at, const std::string& message) {
    const auto stray = find_byte(lines, frame.lines, frame.indent, is_stray);
    return stray ? stray_character(lines, *stray) : InputError(lines.point_at(at, message));
}

/// A clause for a message, if the lines show that runs of spaces were collapsed.
std::string_view collapsed_spaces(const Lines& lines, const Frame& frame) {
    int squeezed = 0; // Rows that are too narrow, and have a hole.
    for (int y = frame.lines.first; y <= frame.lines.last; ++y) {
        if (lines[y].find("  ") != none) {
            return "";
        }
        const std::string_view nearest = lines[std::clamp(y, frame.rows.first, frame.rows.last)];
        const Span row = tile_columns(nearest);
        const bool holed = nearest.substr(row.first, row.size()).find(' ') != none;
        squeezed += holed && row.size() < frame.columns.size() ? 1 : 0;
    }
    return squeezed > 1
               ? "; runs of spaces have been collapsed, so copy the maze again as plain text"
               : "";
}

/// An error if the spaces at the start of each line seem to have been trimmed: the rows are whole,
/// most lines start at the very left, and several labels are out of place.
std::optional<InputError> lost_indents(const Lines& lines, const Frame& frame) {
    int indented = 0;
    int displaced = 0; // Rows that a label pushes 2 columns right, and labels that are out of line.
    for (int y = frame.lines.first; y <= frame.lines.last; ++y) {
        const int nearest = std::clamp(y, frame.rows.first, frame.rows.last);
        const Span row = tile_columns(lines[nearest]);
        if (row.size() != frame.columns.size()) {
            return std::nullopt;
        }
        const bool is_indented = indent_of(lines[y]) > lines.restored_blanks(y);
        const bool over_a_corner = !is_indented && lines[nearest][0] == '#';
        const bool out_of_line = over_a_corner || shift_of(lines[y], lines[nearest]) == 2;
        indented += is_indented ? 1 : 0;
        displaced += static_cast<int>(y == nearest ? row.first == 2 : out_of_line);
    }
    if (displaced < 3 || 2 * indented >= frame.lines.size() || frame.columns.first > 0) {
        return std::nullopt;
    }
    int y = frame.lines.first;
    while (indent_of(lines[y]) > 0 || (frame.rows.holds(y) && !is_tile(lines[y][0]))) {
        ++y;
    }
    return misplaced(
        lines, frame, {0, y},
        fmt::format("{} line has lost its indent, so save the maze again without trimming spaces",
                    indented == 0 ? "every" : "nearly every"));
}

std::string too_far(int surplus) {
    return fmt::format("{} too far {}", counted(std::abs(surplus), "column"),
                       surplus < 0 ? "left" : "right");
}

/// An error if the line looks like source code, with a piece of a maze between quotes or escapes.
std::optional<InputError> quoted(const Lines& lines, int y) {
    const std::string_view line = lines[y];
    for (std::size_t start = 0; start < line.size();) {
        const std::size_t end = std::min(line.find_first_of("\"'`\\", start), line.size());
        start += start > 0 && line.substr(start - 1).starts_with("\\n") ? 1 : 0;
        const std::string_view piece = line.substr(start, end - start);
        if (piece != line && piece.find_first_not_of(" #.ABCDEFGHIJKLMNOPQRSTUVWXYZ") == none &&
            std::cmp_less(indent_of(piece), piece.size()) &&
            (piece.starts_with("  ") || std::ranges::count_if(piece, is_tile) > 1)) {
            return InputError(lines.point_at({static_cast<int>(start > 0 ? start - 1 : end), y},
                                             "this looks like a string in source code; save the "
                                             "maze alone, without quotes or escapes"));
        }
        start = end + 1;
    }
    return std::nullopt;
}

/// Some people end each line with a '.' or '#', so that their editor keeps the spaces before it.
/// The lines of labels then pass for rows, so the first or last two "rows" end in a tile that
/// stands alone.
std::optional<InputError> guarded_line_ends(const Lines& lines, Span rows) {
    const auto is_guarded = [&](int y) {
        return lines[y].ends_with(" .") || lines[y].ends_with(" #");
    };
    const bool guards_top = is_guarded(rows.first) && is_guarded(rows.first + 1);
    const bool guards_bottom = is_guarded(rows.last) && is_guarded(rows.last - 1);
    if (!guards_top && !guards_bottom) {
        return std::nullopt;
    }
    int y = rows.first;
    while (!is_guarded(y)) {
        ++y;
    }
    return InputError(lines.point_at({static_cast<int>(lines[y].size()) - 1, y},
                                     fmt::format("this '{}' after the line's trailing spaces is no "
                                                 "part of the maze; remove it from each line",
                                                 lines[y].back())));
}

InputError cut_short(const Lines& lines, const Frame& frame, int y, std::string_view where) {
    return misplaced(
        lines, frame, {static_cast<int>(lines[y].size()), y},
        fmt::format("the file is cut short: it ends {}; copy the whole maze again", where));
}

/// The lines above the maze's top edge or below its bottom one, counted outward from that edge.
/// Labels belong on lines 1 and 2.
struct Margin {
    const Lines& lines;
    int rim;
    int outward; ///< -1 above the maze, and 1 below it.

    int line(int count) const { return rim + outward * count; }
    std::optional<int> shift(int count) const { return shift_of(lines[line(count)], lines[rim]); }
};

Margin margin_at(const Lines& lines, const Frame& frame, int y) {
    return y < frame.rows.first ? Margin{lines, frame.rows.first, -1}
                                : Margin{lines, frame.rows.last, 1};
}

/// Whether a letter starts a label under the maze, and the file ends before its second letter.
bool is_last_label_cut(const Lines& lines, const Frame& frame, Point at) {
    const Margin below = margin_at(lines, frame, frame.rows.last + 1);
    if (at.y != below.line(1) || lines.at({at.x, below.rim}) != '.') {
        return false;
    }
    // A second line that is whole, but shifted to the left, is short too.
    const bool lacks_second_letter = at.x >= std::ssize(lines[below.line(2)]) && !below.shift(2);
    const bool ends_after_first_letters = below.shift(1) == 0 && file_ends_after(lines, at.y);
    return lacks_second_letter &&
           (ends_inside(lines, frame.lines.last) || ends_after_first_letters);
}

/// An error if both lines have their letters spaced as the edge's open tiles are, and one of them
/// or both stand to the side. It points at the first such line from the edge.
std::optional<InputError> shifted_labels(const Margin& margin, const Frame& frame) {
    const std::optional<int> first = margin.shift(1);
    const std::optional<int> second = margin.shift(2);
    if (!first || !second) {
        return std::nullopt;
    }
    const int shift = *first != 0 ? *first : *second;
    if (shift == 0) {
        return std::nullopt;
    }
    const int y = margin.line(*first != 0 ? 1 : 2);
    const char* what = first == second ? "these two lines of labels are" : "this line of labels is";
    return misplaced(margin.lines, frame, {indent_of(margin.lines[y]), y},
                     fmt::format("{} shifted {}", what, too_far(shift)));
}

/// Whether a blank line has pushed letters that are in the right columns out to line 3.
bool has_blank_among_labels(const Margin& margin) {
    const auto is_empty = [&](int count) { return margin.lines[margin.line(count)].empty(); };
    return margin.shift(3) == 0 && (is_empty(1) || is_empty(2));
}

} // namespace

std::optional<InputError> unreadable_byte(const Lines& lines) {
    const auto found =
        find_byte(lines, {0, lines.size() - 1}, 0, [](char c) { return c == '\0' || c == '\r'; });
    return found ? std::optional(stray_character(lines, *found)) : std::nullopt;
}

InputError no_maze(const Lines& lines) {
    const std::optional<Point> text = find_text(lines, {0, lines.size() - 1});
    if (!text) {
        return InputError({"the input is empty; expected a maze"});
    }
    for (int y = text->y; y < lines.size(); ++y) {
        if (const std::optional<InputError> source = quoted(lines, y)) {
            return *source;
        }
        // A short row with a stray character reads like prose.
        const bool has_end = has_port(lines, {y, y}, 'A') || has_port(lines, {y, y}, 'Z');
        if (has_end && std::ranges::count_if(lines[y], is_tile) > 1) {
            if (const auto stray = find_byte(lines, {y, y}, indent_of(lines[y]), is_stray)) {
                return stray_character(lines, *stray);
            }
        }
    }
    return InputError(lines.point_at(*text, "no maze in this text; expected rows of '#' and '.'"));
}

InputError two_blocks(const Lines& lines, Span upper, Span lower) {
    const Span gap{upper.last + 1, lower.first - 1};
    const Span columns = tile_columns(lines[lower.first]);
    const bool aligned = tile_columns(lines[upper.last]) == columns &&
                         !(has_port(lines, upper, 'A') && has_port(lines, lower, 'A'));
    if (aligned && !find_text(lines, gap)) {
        return InputError(lines.point_at(
            {0, gap.first},
            "a blank line splits the maze; remove the blank lines between its rows"));
    }
    if (aligned && gap.size() == 1) {
        return InputError(lines.point_at({indent_of(lines[gap.first]), gap.first},
                                         "this line splits the maze; remove it"));
    }
    return InputError(
        lines.point_at({columns.first, lower.first},
                       "a second maze starts here; put each maze in a file of its own"),
        {lines.point_at({tile_columns(lines[upper.first]).first, upper.first},
                        "the first starts here")});
}

InputError stray_character(const Lines& lines, Point at) {
    Diagnostic error = lines.point_at(at, "");
    const std::string& shown = error.excerpt.fault;
    if (shown == "\\t") {
        error.message = "a tab in the maze hides where its columns are; replace tabs with spaces";
    } else if (shown == "\\r") {
        error.message =
            "a carriage return without a line feed; save the maze with LF or CRLF line ends";
    } else if (shown.starts_with("\\x")) {
        error.message =
            fmt::format("stray byte {}; a maze must be saved as plain UTF-8 text", shown);
    } else if (const std::optional<InputError> source = quoted(lines, at.y)) {
        return *source;
    } else if (is_tile(shown.front())) {
        error.message = fmt::format("stray '{}' outside the maze's outline", shown);
    } else {
        error.message = fmt::format(
            "stray character '{}'; a maze holds only '#', '.', spaces and letters", shown);
    }
    return InputError(std::move(error));
}

InputError broken_outline(const Lines& lines, const Frame& frame, int y) {
    if (const std::optional<InputError> guard = guarded_line_ends(lines, frame.rows)) {
        return *guard;
    }
    const Span row = tile_columns(lines[y]);
    const Span usual = frame.columns;
    const int gap = static_cast<int>(lines[y].find_first_not_of("#.", row.first));
    // A file that is cut short ends inside a line, or on a row that still has the ring's hole.
    const bool cut = row == usual ? lines.at({gap, y}) == ' ' && !is_tile(lines.at({gap, y - 1}))
                                  : row.first == usual.first && row.last < usual.last - 1 &&
                                        ends_inside(lines, y);
    if (cut && y != frame.rows.first && file_ends_after(lines, y)) {
        return cut_short(lines, frame, y, "before the maze's bottom edge is complete");
    }
    if (row == usual) {
        return misplaced(lines, frame, {gap, y},
                         fmt::format("the maze's {} edge must be all '#' and '.'",
                                     y == frame.rows.first ? "top" : "bottom"));
    }
    if (const std::optional<InputError> cause = lost_indents(lines, frame)) {
        return *cause;
    }
    const bool starts = row.first != usual.first;
    return misplaced(lines, frame, {starts ? row.first : std::min(row.last, usual.last) + 1, y},
                     fmt::format("this row breaks the maze's outline: it {} {}{}",
                                 starts ? "starts" : "ends",
                                 too_far(starts ? row.first - usual.first : row.last - usual.last),
                                 collapsed_spaces(lines, frame)));
}

InputError letter_without_label(const Lines& lines, const Frame& frame, Point at) {
    if (is_last_label_cut(lines, frame, at)) {
        return cut_short(lines, frame, frame.lines.last,
                         "in the middle of the labels under the maze");
    }
    if (const std::optional<InputError> trimmed = lost_indents(lines, frame)) {
        return *trimmed;
    }
    std::string_view cause;
    if (!frame.rows.holds(at.y)) {
        const Margin margin = margin_at(lines, frame, at.y);
        if (const std::optional<InputError> shifted = shifted_labels(margin, frame)) {
            return *shifted;
        }
        if (has_blank_among_labels(margin)) {
            cause = "; remove the blank line among the labels";
        }
    }
    return misplaced(lines, frame, at,
                     fmt::format("letter {} belongs to no label: a label is two letters in line "
                                 "with an open tile of the maze{}",
                                 lines.at(at), cause));
}

std::optional<Diagnostic> note_on_early_end(const Lines& lines, const Frame& frame) {
    // Only where open tiles on an edge stand alone, as in the puzzle, does each call for a label.
    const int y = frame.rows.last;
    const std::size_t open = lines[y].find("#.#") + 1;
    if (open == 0 || lines[y].find("..") != none || frame.lines.first == frame.rows.first ||
        !file_ends_after(lines, y)) {
        return std::nullopt;
    }
    return lines.point_at({static_cast<int>(open), y},
                          "the file ends with no label under this open tile; is it cut short?");
}

} // namespace donut
