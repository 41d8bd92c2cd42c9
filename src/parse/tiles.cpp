// Checks the outline, then turns each row into words of bits.
#include "donut/parse/tiles.hpp"

#include "donut/parse/classify.hpp"
#include "donut/parse/diagnose.hpp"

#include <algorithm>
#include <limits>

namespace donut {
namespace {

/// This also proves that the grid has no more tiles than the file has bytes.
void check_outline(const Lines& lines, const Frame& frame) {
    for (int y = frame.rows.first; y <= frame.rows.last; ++y) {
        const bool solid = y == frame.rows.first || y == frame.rows.last;
        const int stride = solid ? 1 : std::max(1, frame.columns.size() - 1);
        for (int x = frame.columns.first; x <= frame.columns.last; x += stride) {
            if (!is_tile(lines.at({x, y}))) {
                throw broken_outline(lines, frame, y);
            }
        }
    }
}

/// Classifies the first 64 bytes of a text that may be shorter.
Classes classify_front(std::string_view text) {
    if (text.size() >= Chunk::extent) {
        return classify(Chunk(text.data(), Chunk::extent));
    }
    std::array<char, Chunk::extent> padded{};
    std::ranges::copy(text, padded.begin());
    return classify(padded);
}

} // namespace

Maze read_tiles(const Lines& lines, const Frame& frame,
                const std::function<void(Point)>& on_letter) {
    check_outline(lines, frame);
    const Grid blank(frame.columns.size(), frame.rows.size());
    Maze maze{.open = blank, .walls = blank, .ports = {}};

    const auto expect_letter = [&](Point at) {
        const char c = lines.at(at);
        if (!is_letter(c)) {
            throw is_tile(c) && frame.rows.holds(at.y) ? broken_outline(lines, frame, at.y)
                                                       : stray_character(lines, at);
        }
        on_letter(at);
    };
    const auto read_margin = [&](int y, Span columns) {
        const std::string_view line = lines[y];
        for (int x = columns.first; x <= columns.last && x < std::ssize(line); ++x) {
            if (line[x] != ' ') {
                expect_letter({x, y});
            }
        }
    };
    const auto read_row = [&](int y) {
        std::size_t word = blank.tile({0, y - frame.rows.first}) / word_bits;
        for (int x = frame.columns.first; x <= frame.columns.last; x += word_bits, ++word) {
            const Word in_row = ~Word{0} >> std::max(0, x + word_bits - 1 - frame.columns.last);
            const auto [open, walls, spaces] = classify_front(lines.from({x, y}));
            maze.open.words[word] = open & in_row;
            maze.walls.words[word] = walls & in_row;
            for_each_bit(in_row & ~(open | walls | spaces),
                         [&](int bit) { expect_letter({x + bit, y}); });
        }
    };

    constexpr int line_end = std::numeric_limits<int>::max();
    for (int y = frame.lines.first; y <= frame.lines.last; ++y) {
        if (frame.rows.holds(y)) {
            read_margin(y, {frame.indent, frame.columns.first - 1});
            read_row(y);
            read_margin(y, {frame.columns.last + 1, line_end});
        } else {
            read_margin(y, {frame.indent, line_end});
        }
    }
    return maze;
}

} // namespace donut
