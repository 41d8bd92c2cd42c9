// First the rules for lines that could be rows, and then those for lines that could be labels.
#include "donut/solver/parse/titles.hpp"

#include "donut/solver/parse/diagnose.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace donut {
namespace {

/// The number of characters that are neither tiles nor blanks.
std::ptrdiff_t text_length(std::string_view line) {
    return std::ranges::count_if(line, [](char c) { return !is_tile(c) && !is_blank(c); });
}

/// Prose, such as "Day 20. Donut Maze", has few tiles among its words. A row with a stray character
/// has many.
bool is_prose(std::string_view line) {
    return is_wordy(line) && std::ranges::count_if(line, is_tile) <= 2 * text_length(line);
}

/// A title such as "Part 1 ........ 23" has many dots too, but more text than a row's two labels.
bool is_title(std::string_view line) {
    return is_wordy(line) && (text_length(line) > 4 || is_prose(line));
}

bool is_all_wordy(const Lines& lines, Span block) {
    while (block.size() > 0 && is_wordy(lines[block.first])) {
        ++block.first;
    }
    return block.size() == 0;
}

/// Whether a line has two tiles that are as far apart as the two ends of a row.
bool spans_a_row(std::string_view line, Span columns) {
    for (std::size_t last = columns.size() - 1; last < line.size(); ++last) {
        if (is_tile(line[last]) && is_tile(line[last + 1 - columns.size()])) {
            return true;
        }
    }
    return false;
}

/// Whether a line has a run of tiles that could be the maze's whole top or bottom row. A comment's
/// '#' or a full stop may touch such a row, so a longer run counts too if it is indented as the
/// maze is.
bool holds_an_edge(std::string_view line, Span columns) {
    const std::string indent(columns.first, ' ');
    for (std::size_t start = line.find_first_of("#."); start != std::string_view::npos;) {
        const std::size_t end = std::min(line.find_first_not_of("#.", start), line.size());
        const auto width = static_cast<int>(end - start);
        const bool is_indented = line.substr(0, start).ends_with(indent);
        if (width == columns.size() || (width > columns.size() && is_indented)) {
            return true;
        }
        start = line.find_first_of("#.", end);
    }
    return false;
}

/// Whether the wordy line next to the row `rim` could be a row too. It may be a damaged row, which
/// still starts or ends where `rim` does. Or it may be a row with a comment beside it, and then the
/// maze's real edge lies further out. `outward` is -1 for upward and 1 for downward.
bool could_be_row(const Lines& lines, int rim, int outward) {
    const std::string_view line = lines[rim + outward];
    if (!has_tile(line)) {
        return false;
    }
    const Span columns = tile_columns(lines[rim]);
    if (const Span own = tile_columns(line);
        own.first == columns.first || own.last == columns.last) {
        return true;
    }
    // If the row at the rim is all walls, no row beyond it can change the answer.
    if (lines[rim].find('.') == std::string_view::npos || !spans_a_row(line, columns)) {
        return false;
    }
    for (int y = rim + outward; has_tile(lines[y]); y += outward) {
        if (!is_prose(lines[y]) || holds_an_edge(lines[y], columns)) {
            return true;
        }
    }
    return false;
}

/// The first block of rows on or after line `y`.
std::optional<Span> next_block(const Lines& lines, int y) {
    for (; y < lines.size(); ++y) {
        Span rows{y, y - 1};
        while (has_tile(lines[y])) {
            rows.last = y++;
        }
        // If every line has text on it, they may all be rows with comments, so only prose is
        // skipped.
        const auto is_text = is_all_wordy(lines, rows) ? is_prose : is_title;
        while (rows.size() > 0 && is_text(lines[rows.first])) {
            ++rows.first;
        }
        while (rows.size() > 1 && is_text(lines[rows.last])) {
            --rows.last;
        }
        if (rows.size() > 0) {
            // Taking in one doubtful line is enough: the maze is then refused at the text on it.
            rows.first -= could_be_row(lines, rows.first, -1) ? 1 : 0;
            rows.last += could_be_row(lines, rows.last, 1) ? 1 : 0;
            return rows;
        }
    }
    return std::nullopt;
}

/// A block such as "#######" or "# Day 20 #" is decoration: it has only one kind of tile, or words
/// on every line. A block with both AA and ZZ is a maze in any case.
bool looks_like_maze(const Lines& lines, Span block) {
    bool walls = false;
    bool open = false;
    for (int y = block.first; y <= block.last; ++y) {
        walls |= lines[y].find('#') != std::string_view::npos;
        open |= lines[y].find('.') != std::string_view::npos;
    }
    return (walls && open && !is_all_wordy(lines, block)) ||
           (has_port(lines, block, 'A') && has_port(lines, block, 'Z'));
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

/// Whether both lines have a word over the same open tiles: one label, or several that touch.
bool has_label_in_place(std::string_view rim, std::string_view near, std::string_view far) {
    const auto word_at = [](std::string_view line, std::size_t x) {
        const bool starts_here = x < line.size() && (x == 0 || !is_letter(line[x - 1]));
        const std::string_view rest = starts_here ? line.substr(x) : "";
        return std::ranges::find_if_not(rest, is_letter) - rest.begin();
    };
    for (std::size_t x = 0; x < rim.size(); ++x) {
        const std::string open(word_at(near, x), '.');
        if (!open.empty() && word_at(far, x) == std::ssize(open) &&
            rim.substr(x).starts_with(open)) {
            return true;
        }
    }
    return false;
}

/// Whether two columns of these lines spell the same label, as the two ends of a portal do.
bool repeats_a_label(std::string_view near, std::string_view far) {
    std::set<std::pair<char, char>> labels;
    for (std::size_t x = 0; x < std::min(near.size(), far.size()); ++x) {
        if (is_letter(near[x]) && is_letter(far[x]) &&
            !labels.emplace(to_upper(near[x]), to_upper(far[x])).second) {
            return true;
        }
    }
    return false;
}

} // namespace

Span find_rows_among_text(const Lines& lines) {
    const std::optional<Span> first = next_block(lines, 0);
    if (!first) {
        throw no_maze(lines);
    }
    if (!next_block(lines, first->last + 1)) {
        return *first;
    }
    std::optional<Span> likely = first;
    while (likely && !looks_like_maze(lines, *likely)) {
        likely = next_block(lines, likely->last + 1);
    }
    const Span rows = likely.value_or(*first);
    const Span columns = tile_columns(lines[rows.first]);
    for (auto block = first; block; block = next_block(lines, block->last + 1)) {
        if (*block != rows &&
            (looks_like_maze(lines, *block) || tile_columns(lines[block->last]) == columns)) {
            throw block->first < rows.first ? two_blocks(lines, *block, rows)
                                            : two_blocks(lines, rows, *block);
        }
    }
    return rows;
}

bool could_be_labels(std::string_view rim, std::string_view near, std::string_view far) {
    if (std::ranges::none_of(far, is_letter)) {
        return false;
    }
    if (is_over_open_tiles(near, rim) || has_label_in_place(rim, near, far)) {
        return true;
    }
    // Only the near line has text on it.
    if (is_over_open_tiles(far, rim)) {
        const bool repeats_far = !std::ranges::search(near, far, {}, is_letter, is_letter).empty();
        return repeats_far || has_label_word(near);
    }
    // Both lines have text on them, which has shifted the labels. The blanks before the first
    // label are still there.
    return has_letter_after_blanks(near, rim.find('.')) &&
           ((has_label_word(near) && has_label_word(far)) || repeats_a_label(near, far));
}

} // namespace donut
