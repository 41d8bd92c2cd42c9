// Tells the rows of a maze from prose, rules and banners.
#include "donut/parse/rows.hpp"

#include "donut/parse/diagnose.hpp"

#include <algorithm>

namespace donut {
namespace {

bool has_tile(std::string_view line) {
    return line.find('#') != std::string_view::npos || line.find('.') != std::string_view::npos;
}

/// Prose has words or punctuation, and few tiles. A row with a stray character has many.
bool is_prose(std::string_view line) {
    if (std::ranges::all_of(line.substr(indent_of(line)), [](char c) { return is_tile(c); })) {
        return false;
    }
    std::size_t tiles = 0;
    std::size_t others = 0;
    int letters_in_a_row = 0;
    bool wordy = false;
    for (const char c : line) {
        const bool other = !is_tile(c) && !is_blank(c);
        tiles += is_tile(c) ? 1 : 0;
        others += other ? 1 : 0;
        letters_in_a_row = is_letter(c) ? letters_in_a_row + 1 : 0;
        wordy |= letters_in_a_row > 2 || (other && !is_letter(c));
    }
    return wordy && tiles <= 2 * others;
}

/// Whether a line beside a rim could be a row: a damaged one, which still lines up with the rim, or
/// one with text around it, which has tiles as far apart as the rim's ends. Behind a rim of walls
/// alone, no row can matter.
bool could_be_row(std::string_view line, std::string_view rim) {
    const Span row = tile_columns(rim);
    const Span own = tile_columns(line);
    bool as_wide = false;
    for (int x = own.first; x + row.size() - 1 <= own.last; ++x) {
        as_wide |= is_tile(line[x]) && is_tile(line[x + row.size() - 1]);
    }
    return own.first == row.first || own.last == row.last ||
           (as_wide && rim.find('.') != std::string_view::npos);
}

/// The first block of rows on or after line `y`.
std::optional<Span> next_block(const Lines& lines, int y) {
    for (; y < lines.size(); ++y) {
        const int begin = y;
        while (has_tile(lines[y])) {
            ++y;
        }
        Span rows{begin, y - 1};
        while (rows.size() > 0 && is_prose(lines[rows.first])) {
            ++rows.first;
        }
        while (rows.size() > 1 && is_prose(lines[rows.last])) {
            --rows.last;
        }
        if (rows.size() > 0) {
            // One such line is enough to have the maze refused there.
            rows.first -=
                rows.first > begin && could_be_row(lines[rows.first - 1], lines[rows.first]) ? 1
                                                                                             : 0;
            rows.last +=
                rows.last < y - 1 && could_be_row(lines[rows.last + 1], lines[rows.last]) ? 1 : 0;
            return rows;
        }
    }
    return std::nullopt;
}

/// Rules and banners are drawn with one kind of tile, and have no AA or ZZ.
bool looks_like_maze(const Lines& lines, Span block) {
    bool walls = false;
    bool open = false;
    for (int y = block.first; y <= block.last; ++y) {
        walls |= lines[y].find('#') != std::string_view::npos;
        open |= lines[y].find('.') != std::string_view::npos;
    }
    return (walls && open) || has_port(lines, block, 'A') || has_port(lines, block, 'Z');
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
