// Tells the rows of a maze from prose, rules and banners.
#include "donut/parse/rows.hpp"

#include "donut/parse/diagnose.hpp"

#include <algorithm>

namespace donut {
namespace {

bool has_tile(std::string_view line) {
    return line.find('#') != std::string_view::npos || line.find('.') != std::string_view::npos;
}

std::ptrdiff_t text_length(std::string_view line) {
    return std::ranges::count_if(line, [](char c) { return !is_tile(c) && !is_blank(c); });
}

/// Prose has few tiles among its words. A row with a stray character has many.
bool is_prose(std::string_view line) {
    return is_wordy(line) && std::ranges::count_if(line, is_tile) <= 2 * text_length(line);
}

/// A title may have a long line of dots too, but has more text than a row's two labels.
bool is_title(std::string_view line) {
    return is_wordy(line) && (text_length(line) > 4 || is_prose(line));
}

bool is_all_wordy(const Lines& lines, Span block) {
    while (block.size() > 0 && is_wordy(lines[block.first])) {
        ++block.first;
    }
    return block.size() == 0;
}

/// Whether two of a line's tiles could be the ends of a row.
bool spans_a_row(std::string_view line, Span columns) {
    for (std::size_t last = columns.size() - 1; last < line.size(); ++last) {
        if (is_tile(line[last]) && is_tile(line[last + 1 - columns.size()])) {
            return true;
        }
    }
    return false;
}

/// Whether a line has a run of tiles that could be a whole edge. Text may lengthen it with '#'s or
/// full stops, but then the maze's indent stands before it.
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

/// Whether the wordy line beyond a rim could be a row: a damaged one, which still lines up with the
/// rim, or one with text around it, on the way to the maze's real edge.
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
    // Behind a rim of walls alone, no row can matter.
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
        // Where every row has text on it, only the number of tiles tells them from prose.
        const auto is_text = is_all_wordy(lines, rows) ? is_prose : is_title;
        while (rows.size() > 0 && is_text(lines[rows.first])) {
            ++rows.first;
        }
        while (rows.size() > 1 && is_text(lines[rows.last])) {
            --rows.last;
        }
        if (rows.size() > 0) {
            // One such line is enough to have the maze refused there.
            rows.first -= could_be_row(lines, rows.first, -1) ? 1 : 0;
            rows.last += could_be_row(lines, rows.last, 1) ? 1 : 0;
            return rows;
        }
    }
    return std::nullopt;
}

/// Rules and banners are drawn with one kind of tile, or have words on every line.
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

} // namespace

Span find_rows(const Lines& lines) {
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

} // namespace donut
