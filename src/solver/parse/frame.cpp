// Settles which lines and columns around the rows belong to the maze.
#include "donut/solver/parse/frame.hpp"

#include "donut/solver/parse/titles.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace donut {
namespace {

/// Whether a line holds nothing but letters that stand apart, as a line of labels usually does.
bool is_lone_letters(std::string_view line) {
    char before = ' ';
    return std::ranges::all_of(line, [&](char c) {
        return is_blank(std::exchange(before, c)) ? is_blank(c) || is_letter(c) : is_blank(c);
    });
}

/// The rows of a clean input, in which the lines with tiles are one block with no words at either
/// end. Nothing for any other input.
std::optional<Span> clean_rows(const Lines& lines) {
    Span rows{0, lines.size() - 1};
    while (rows.size() > 0 && !has_tile(lines[rows.first])) {
        ++rows.first;
    }
    while (rows.size() > 0 && !has_tile(lines[rows.last])) {
        --rows.last;
    }
    bool is_clean = rows.size() > 0 && !is_wordy(lines[rows.first]) && !is_wordy(lines[rows.last]);
    for (int y = rows.first; is_clean && y <= rows.last; ++y) {
        is_clean = is_tile(lines.at({2, y})) || has_tile(lines[y]); // Rows mostly start there.
    }
    return is_clean ? std::optional(rows) : std::nullopt;
}

/// The last line, going outward from a rim, that belongs to the maze. A third line that looks like
/// labels is taken too, so that its letters are refused and not skipped.
int margin_end(const Lines& lines, int rim, int outward) {
    const int near = rim + outward;
    const int far = near + outward;
    const bool labelled =
        lines[near].empty()
            ? !lines[far].empty() && is_lone_letters(lines[far])
            : is_lone_letters(lines[near]) || could_be_labels(lines[rim], lines[near], lines[far]);
    if (!labelled) {
        return rim;
    }
    return is_lone_letters(lines[far + outward]) ? far + outward : far;
}

/// A first line has lost its indent if it starts at the very left, and has the shape of the line
/// below it: the same pattern of letters, or as many tiles.
void restore_first_indent(Lines& lines, const Frame& frame) {
    const bool is_row = frame.lines.first == frame.rows.first;
    const int y = is_row ? frame.rows.first : frame.rows.first - 2;
    const std::string_view line = lines[y];
    const std::string_view below = lines[y + 1];
    if (line.empty() || is_blank(line.front()) || y == frame.rows.last) {
        return;
    }
    const int lost =
        is_row ? tile_columns(below).first - tile_columns(line).first : indent_of(below);
    const bool same_shape =
        is_row ? tile_columns(below).size() == tile_columns(line).size()
               : std::ranges::equal(line, below.substr(lost), {}, is_letter, is_letter);
    if (same_shape && lost > 0) {
        lines.restore_indent(y, lost);
    }
}

/// The columns that the first, middle and last row span, by majority. One damaged row is then
/// blamed, and does not set the standard for the others.
Span usual_columns(const Lines& lines, Span rows) {
    const Span middle = tile_columns(lines[rows.first + rows.size() / 2]);
    return rows.size() > 2 && middle == tile_columns(lines[rows.last])
               ? middle
               : tile_columns(lines[rows.first]);
}

int common_indent(const Lines& lines, const Frame& frame) {
    std::string_view indent = lines[frame.rows.first];
    indent = indent.substr(0, indent_of(indent));
    for (int y = frame.lines.first; y <= frame.lines.last && !indent.empty(); ++y) {
        if (const std::string_view line = lines[y]; !line.empty()) {
            indent = {indent.begin(), std::ranges::mismatch(indent, line).in1};
        }
    }
    return static_cast<int>(indent.size());
}

/// The lines of a span without the blank ones at its ends.
Span without_blank_ends(const Lines& lines, Span span) {
    while (span.size() > 0 && lines[span.first].empty()) {
        ++span.first;
    }
    while (span.size() > 0 && lines[span.last].empty()) {
        --span.last;
    }
    return span;
}

} // namespace

Frame find_frame(Lines& lines) {
    Frame frame;
    const std::optional<Span> clean = clean_rows(lines);
    frame.rows = clean ? *clean : find_rows_among_text(lines);
    frame.lines = without_blank_ends(
        lines, {margin_end(lines, frame.rows.first, -1), margin_end(lines, frame.rows.last, 1)});
    restore_first_indent(lines, frame);
    frame.columns = usual_columns(lines, frame.rows);
    frame.indent = common_indent(lines, frame);
    return frame;
}

std::optional<Diagnostic> note_on(const Lines& lines, const Frame& frame) {
    std::vector<std::string> remarks;
    const auto note_skipped = [&](Span around, std::string_view where) {
        const Span text = without_blank_ends(lines, around);
        if (text.size() > 0) {
            const std::string range = text.size() > 1 ? fmt::format("s {}-", text.first + 1) : " ";
            remarks.push_back(
                fmt::format("skipped line{}{} {} the maze", range, text.last + 1, where));
        }
    };
    note_skipped({0, frame.lines.first - 1}, "above");
    if (const int y = std::max(frame.lines.first, frame.rows.first - 2);
        lines.restored_blanks(y) > 0) {
        remarks.push_back(fmt::format("restored the indent of line {}", y + 1));
    }
    note_skipped({frame.lines.last + 1, lines.size() - 1}, "below");
    const auto joined = fmt::join(remarks, "; ");
    return remarks.empty() ? std::nullopt : std::optional(Diagnostic{fmt::to_string(joined)});
}

} // namespace donut
