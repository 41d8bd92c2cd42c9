// The wording of each fault in a maze's shape, and the search for its likeliest cause.
#include "donut/parse/diagnose.hpp"

#include "donut/model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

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
    int displaced = 0; // Lines that would stand further right, if there were room for labels.
    int misfits = 0;   // Rows of another width.
    int squeezed = 0;  // Those that are narrower, and have a hole.
    for (int y = frame.lines.first; y <= frame.lines.last; ++y) {
        indented |= indent_of(lines[y]) > 0;
        has_run |= lines[y].find("  ") != std::string_view::npos;
        if (!frame.rows.holds(y)) {
            displaced +=
                lines.at({0, std::clamp(y, frame.rows.first, frame.rows.last)}) == '#' ? 1 : 0;
            continue;
        }
        const Span row = tile_columns(lines[y]);
        displaced += row.first == 2 && frame.columns.first == 0 ? 1 : 0;
        misfits += row.size() != frame.columns.size() ? 1 : 0;
        squeezed += row.size() < frame.columns.size() &&
                            std::cmp_less(lines[y].find(' ', row.first), row.last)
                        ? 1
                        : 0;
    }
    if (!has_run && squeezed > 1) {
        return "; runs of spaces have been collapsed, so copy the maze again as plain text";
    }
    return !indented && misfits == 0 && displaced > 2
               ? "; every line has lost its indent, so save the maze again without trimming spaces"
               : "";
}

/// How far right of the rim's open tiles the letters of a line are, if they have just their
/// pattern.
std::optional<int> shift_of(std::string_view line, std::string_view rim) {
    const std::size_t first = rim.find('.');
    if (first == std::string_view::npos ||
        !std::ranges::equal(line.substr(indent_of(line)),
                            rim.substr(first, rim.rfind('.') + 1 - first), {}, is_letter,
                            [](char c) { return c == '.'; })) {
        return std::nullopt;
    }
    return indent_of(line) - static_cast<int>(first);
}

std::string too_far(int surplus) {
    return fmt::format("{} too far {}", counted(std::abs(surplus), "column"),
                       surplus < 0 ? "left" : "right");
}

/// The column of a quote or a \n that has a piece of a maze on one side of it.
std::optional<int> find_quote(std::string_view line) {
    constexpr std::string_view maze_text = " #.ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    for (std::size_t x = 0; (x = line.find_first_of("\"'`\\", x)) != std::string_view::npos; ++x) {
        const std::string_view before = line.substr(0, x);
        const std::string_view rest =
            line.substr(line.substr(x).starts_with("\\n") ? x + 2 : x + 1);
        const std::string_view after = rest.substr(0, rest.find_first_of("\"'`\\"));
        for (const std::string_view piece :
             {x == line.find_first_not_of(maze_text) ? before : "", after}) {
            if ((line[x] != '\\' || line.substr(x).starts_with("\\n")) && piece.size() > 2 &&
                piece.find_first_not_of(maze_text) == std::string_view::npos &&
                std::cmp_less(indent_of(piece), piece.size())) {
                return static_cast<int>(x);
            }
        }
    }
    return std::nullopt;
}

InputError from_source_code(const Lines& lines, Point quote) {
    return InputError(lines.point_at(
        quote,
        "this looks like a string in source code; save the maze alone, without quotes or escapes"));
}

/// A stray character outranks the damage that it does to the shape.
InputError misplaced(const Lines& lines, const Frame& frame, Point at, const std::string& message) {
    const auto stray = find_byte(lines, frame.lines, frame.indent,
                                 [](char c) { return c != ' ' && !is_tile(c) && !is_letter(c); });
    return stray ? stray_character(lines, *stray) : InputError(lines.point_at(at, message));
}

InputError cut_short(const Lines& lines, const Frame& frame, int y, std::string_view where) {
    return misplaced(
        lines, frame, {static_cast<int>(lines[y].size()), y},
        fmt::format("the file is cut short: it ends {}; copy the whole maze again", where));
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
        if (const std::optional<int> x = find_quote(lines[y])) {
            return from_source_code(lines, {*x, y});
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
    } else if (const std::optional<int> quote = find_quote(lines[at.y])) {
        return from_source_code(lines, {*quote, at.y});
    } else if (is_tile(shown.front())) {
        error.message = fmt::format("stray '{}' outside the maze's outline", shown);
    } else {
        error.message = fmt::format(
            "stray character '{}'; a maze holds only '#', '.', spaces and letters", shown);
    }
    return InputError(std::move(error));
}

InputError broken_outline(const Lines& lines, const Frame& frame, int y) {
    const Span row = tile_columns(lines[y]);
    const Span usual = frame.columns;
    const int gap = static_cast<int>(lines[y].find_first_not_of("#.", row.first));
    // A file that is cut ends inside a line, or with the hole still open.
    const bool cut = row == usual ? lines.at({gap, y}) == ' ' && !is_tile(lines.at({gap, y - 1}))
                                  : row.first == usual.first && row.last < usual.last - 1 &&
                                        lines.from({0, y}).find('\n') == std::string_view::npos;
    if (cut && y != frame.rows.first && file_ends_after(lines, y)) {
        return cut_short(lines, frame, y, "before the maze's bottom edge is complete");
    }
    if (row == usual) {
        return misplaced(lines, frame, {gap, y},
                         fmt::format("the maze's {} edge must be all '#' and '.'",
                                     y == frame.rows.first ? "top" : "bottom"));
    }
    const bool starts = row.first != usual.first;
    return misplaced(lines, frame, {starts ? row.first : std::min(row.last, usual.last) + 1, y},
                     fmt::format("this row breaks the maze's outline: it {} {}{}",
                                 starts ? "starts" : "ends",
                                 too_far(starts ? row.first - usual.first : row.last - usual.last),
                                 lost_spacing(lines, frame)));
}

InputError letter_without_label(const Lines& lines, const Frame& frame, Point at) {
    if (at.y == frame.rows.last + 1 && lines.at(step(at, Direction::up)) == '.' &&
        file_ends_after(lines, at.y + 1) && at.x >= std::ssize(lines[at.y + 1]) &&
        !shift_of(lines[at.y + 1], lines[frame.rows.last])) {
        return cut_short(lines, frame, frame.lines.last,
                         "in the middle of the labels under the maze");
    }
    std::string_view cause = lost_spacing(lines, frame);
    if (const int rim = std::clamp(at.y, frame.rows.first, frame.rows.last);
        rim != at.y && cause.empty()) {
        const int outward = at.y < rim ? -1 : 1;
        const std::optional<int> near = shift_of(lines[rim + outward], lines[rim]);
        const std::optional<int> far = shift_of(lines[rim + 2 * outward], lines[rim]);
        if (near && far && (*near != 0 || *far != 0)) {
            const int y = rim + (*near != 0 ? outward : 2 * outward);
            return misplaced(lines, frame, {indent_of(lines[y]), y},
                             fmt::format("{} shifted {} to line up with the open tiles of the edge",
                                         near == far ? "these two lines of labels are"
                                                     : "this line of labels is",
                                         too_far(*near != 0 ? *near : *far)));
        }
        if (const int beyond = rim + 3 * outward;
            shift_of(lines[beyond], lines[rim]) == 0 &&
            (lines[rim + outward].empty() || lines[rim + 2 * outward].empty())) {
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
    if (open == 0 || lines[y].find("..") != std::string_view::npos ||
        frame.lines.first == frame.rows.first || !file_ends_after(lines, y)) {
        return std::nullopt;
    }
    return lines.point_at({static_cast<int>(open), y},
                          "the file ends with no label under this open tile; is it cut short?");
}

} // namespace donut
