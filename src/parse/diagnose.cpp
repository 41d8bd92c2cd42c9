// The wording of each fault in a maze's shape, and the search for its likeliest cause.
#include "donut/parse/diagnose.hpp"

#include "donut/model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace donut {
namespace {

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

/// What happened to the spacing of the whole maze, if the lines show it.
std::string_view lost_spacing(const Lines& lines, const Frame& frame) {
    bool indented = false;
    bool has_run = false;
    for (int y = frame.lines.first; y <= frame.lines.last; ++y) {
        if (lines[y].empty()) {
            return "; remove the blank line among the labels";
        }
        indented |= is_blank(lines[y].front());
        has_run |= lines[y].find("  ") != std::string_view::npos;
    }
    if (!indented) {
        return "; every line has lost its indent, so save the maze again without trimming spaces";
    }
    return has_run ? ""
                   : "; runs of spaces have been collapsed, so copy the maze again as plain text";
}

/// A byte which shows that the file is not lines of text at all.
std::optional<Point> find_unreadable(const Lines& lines) {
    return find_byte(lines, {0, lines.size() - 1}, 0,
                     [](char c) { return c == '\0' || c == '\r'; });
}

std::optional<Point> find_stray(const Lines& lines, const Frame& frame) {
    if (const auto unreadable = find_unreadable(lines)) {
        return unreadable;
    }
    return find_byte(lines, frame.lines, frame.indent,
                     [](char c) { return c != ' ' && !is_tile(c) && !is_letter(c); });
}

InputError misplaced(const Lines& lines, const Frame& frame, Point at, std::string message) {
    message += lost_spacing(lines, frame);
    return InputError(lines.point_at(at, std::move(message)));
}

InputError cut_short(const Lines& lines, int y, std::string_view where) {
    const Point end{static_cast<int>(lines[y].size()), y};
    return InputError(lines.point_at(
        end, fmt::format("the file is cut short: it ends {}; copy the whole maze again", where)));
}

} // namespace

InputError no_maze(const Lines& lines) {
    const std::optional<Point> text = find_text(lines, {0, lines.size() - 1});
    if (!text) {
        return InputError({"the input is empty; expected a maze"});
    }
    if (const auto stray = find_unreadable(lines)) {
        return stray_character(lines, *stray);
    }
    return InputError(lines.point_at(*text, "no maze in this text; expected rows of '#' and '.'"));
}

InputError two_blocks(const Lines& lines, Span upper, Span lower) {
    if (const auto stray = find_unreadable(lines)) {
        return stray_character(lines, *stray);
    }
    const Span gap{upper.last + 1, lower.first - 1};
    const Span columns = tile_columns(lines[lower.first]);
    const bool aligned = tile_columns(lines[upper.last]) == columns;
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
    } else if (is_tile(shown.front())) {
        error.message = fmt::format("stray '{}' outside the maze's outline", shown);
    } else {
        error.message = fmt::format(
            "stray character '{}'; a maze holds only '#', '.', spaces and letters", shown);
    }
    return InputError(std::move(error));
}

InputError broken_outline(const Lines& lines, const Frame& frame, int y) {
    if (const auto stray = find_stray(lines, frame)) {
        return stray_character(lines, *stray);
    }
    const Span row = tile_columns(lines[y]);
    const Span usual = frame.columns;
    const bool bottom = y == frame.rows.last && row.first == usual.first && row.last <= usual.last;
    if (bottom && y != frame.rows.first && file_ends_after(lines, y)) {
        return cut_short(lines, y, "before the maze's bottom edge is complete");
    }
    const auto off_by = [&](std::string_view verb, int x, int surplus) {
        return misplaced(lines, frame, {x, y},
                         fmt::format("this row breaks the maze's outline: it {} {} too far {}",
                                     verb, counted(std::abs(surplus), "column"),
                                     surplus < 0 ? "left" : "right"));
    };
    if (row.first != usual.first) {
        return off_by("starts", row.first, row.first - usual.first);
    }
    if (row.last != usual.last) {
        return off_by("ends", std::min(row.last, usual.last) + 1, row.last - usual.last);
    }
    const int gap = static_cast<int>(lines[y].find_first_not_of("#.", row.first));
    return misplaced(lines, frame, {gap, y},
                     fmt::format("a gap in the maze's {} edge, as if rows were missing",
                                 y == frame.rows.first ? "top" : "bottom"));
}

InputError letter_without_label(const Lines& lines, const Frame& frame, Point at) {
    if (const auto stray = find_stray(lines, frame)) {
        return stray_character(lines, *stray);
    }
    if (at.y == frame.rows.last + 1 && lines.at(step(at, Direction::up)) == '.' &&
        file_ends_after(lines, at.y + 1) && at.x >= std::ssize(lines[at.y + 1])) {
        return cut_short(lines, frame.lines.last, "in the middle of the labels under the maze");
    }
    return misplaced(lines, frame, at,
                     fmt::format("letter {} belongs to no label: a label is two letters in line "
                                 "with an open tile of the maze",
                                 lines.at(at)));
}

std::optional<Diagnostic> note_on_early_end(const Lines& lines, const Frame& frame) {
    const int y = frame.rows.last;
    const std::size_t open = lines[y].find('.');
    if (open == std::string_view::npos || !file_ends_after(lines, y)) {
        return std::nullopt;
    }
    return lines.point_at({static_cast<int>(open), y},
                          "the file ends with no label under this open tile; is it cut short?");
}

} // namespace donut
