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

/// Moves one end of a block inward past its prose, except for lines that line up with the rows:
/// those are damaged rows, and skipping them could change the answer.
int without_prose(const Lines& lines, int end, int first_row, int outward) {
    for (; first_row != end; first_row += outward) {
        const Span row = tile_columns(lines[first_row]);
        const Span beside = tile_columns(lines[first_row + outward]);
        if (row.first != beside.first && row.last != beside.last) {
            break;
        }
    }
    return first_row;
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
            return Span{without_prose(lines, begin, rows.first, -1),
                        without_prose(lines, y - 1, rows.last, 1)};
        }
    }
    return std::nullopt;
}

/// How much a block looks like a maze. Rules and banners are drawn with one kind of tile.
enum class Likeness : std::uint8_t { only_walls, only_open, maze };

Likeness likeness(const Lines& lines, Span block) {
    const auto holds = [&](char tile) {
        for (int y = block.first; y <= block.last; ++y) {
            if (lines[y].find(tile) != std::string_view::npos) {
                return true;
            }
        }
        return false;
    };
    if (!holds('.')) {
        return Likeness::only_walls;
    }
    return holds('#') ? Likeness::maze : Likeness::only_open;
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
    Span rows = *first;
    Likeness best = likeness(lines, rows);
    for (auto block = first; (block = next_block(lines, block->last + 1));) {
        if (const Likeness found = likeness(lines, *block); found > best) {
            rows = *block;
            best = found;
        }
    }
    const Span columns = tile_columns(lines[rows.first]);
    for (auto block = first; block; block = next_block(lines, block->last + 1)) {
        if (*block != rows && (likeness(lines, *block) == Likeness::maze ||
                               tile_columns(lines[block->last]) == columns)) {
            throw block->first < rows.first ? two_blocks(lines, *block, rows)
                                            : two_blocks(lines, rows, *block);
        }
    }
    return rows;
}

} // namespace donut
