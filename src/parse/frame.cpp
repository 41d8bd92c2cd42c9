// Settles which lines and columns around the rows belong to the maze.
#include "donut/parse/frame.hpp"

#include "donut/parse/rows.hpp"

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

/// Labels that touch look like a word, but each of their letters is in line with an open tile.
bool is_over_open_tiles(std::string_view line, std::string_view rim) {
    return line.size() <= rim.size() &&
           std::equal(line.begin(), line.end(), rim.begin(), [](char c, char tile) {
               return is_blank(c) || (is_letter(c) && tile == '.');
           });
}

/// Whether a line has a word that could be labels' letters: a very short one, or one in capitals.
bool has_label_word(std::string_view line) {
    for (std::string_view::iterator end = line.begin(); end != line.end();) {
        const std::string_view::iterator word = std::find_if(end, line.end(), is_letter);
        end = std::find_if_not(word, line.end(), is_letter);
        const bool is_name = end != line.end() && *end >= '0' && *end <= '9'; // Such as p1.
        if (word != end && !is_name && (end - word < 3 || *std::max_element(word, end) <= 'Z')) {
            return true;
        }
    }
    return false;
}

bool has_letter_after_blanks(std::string_view line, std::size_t count) {
    std::size_t blanks = 0;
    return std::ranges::any_of(line, [&](char c) {
        return std::exchange(blanks, is_blank(c) ? blanks + 1 : 0) >= count && is_letter(c);
    });
}

/// Whether both lines have a letter that stands alone, in line with the same open tile.
bool has_label_in_place(std::string_view rim, std::string_view near, std::string_view far) {
    const auto is_alone = [](std::string_view line, std::size_t x) {
        const auto has_letter = [&](std::size_t at) {
            return at < line.size() && is_letter(line[at]);
        };
        return has_letter(x) && (x == 0 || !has_letter(x - 1)) && !has_letter(x + 1);
    };
    for (std::size_t x = 0; x < rim.size(); ++x) {
        if (rim[x] == '.' && is_alone(near, x) && is_alone(far, x)) {
            return true;
        }
    }
    return false;
}

/// Labels take two lines, beyond a rim with an open tile. Text may stand around either. Where it
/// does around both, a label is still in its place, or the near line has kept the blanks before
/// one.
bool could_be_labels(std::string_view rim, std::string_view near, std::string_view far) {
    if (std::ranges::none_of(far, is_letter)) {
        return false;
    }
    if (is_over_open_tiles(near, rim) || has_label_in_place(rim, near, far)) {
        return true;
    }
    if (is_over_open_tiles(far, rim)) {
        const bool repeats_far = !std::ranges::search(near, far, {}, is_letter, is_letter).empty();
        return repeats_far || has_label_word(near);
    }
    return has_letter_after_blanks(near, rim.find('.')) && has_label_word(near) &&
           has_label_word(far);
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

/// Three rows vote, so that a damaged one is blamed and does not set the standard.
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
    frame.rows = find_rows(lines);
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
