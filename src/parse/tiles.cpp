// Checks the outline, then turns each row into words of bits.
#include "donut/parse/tiles.hpp"

#include "donut/parse/classify.hpp"
#include "donut/parse/diagnose.hpp"

#include <algorithm>

namespace donut {
namespace {

/// This also proves that the grid has no more tiles than the file has bytes.
void check_outline(const Lines& lines, const Frame& frame) {
    const auto [left, right] = frame.columns;
    const auto is_solid = [&](int y) {
        return std::ranges::all_of(lines[y].substr(left, frame.columns.size()),
                                   [](char c) { return is_tile(c); });
    };
    for (int y = frame.rows.first; y <= frame.rows.last; ++y) {
        const bool on_rim = y == frame.rows.first || y == frame.rows.last;
        if (!is_tile(lines.at({left, y})) || !is_tile(lines.at({right, y})) ||
            (on_rim && !is_solid(y))) {
            throw broken_outline(lines, frame, y);
        }
    }
}

/// Classifies the first 64 bytes of a text that may be shorter.
Classes classify_front(std::string_view text) {
    if (text.size() >= Chunk::extent) {
        return classify(std::span(text).first<Chunk::extent>());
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
    const auto read_margin = [&](int y, std::string_view line, int from) {
        for (int x = from; x < std::ssize(line); ++x) {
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

    for (int y = frame.lines.first; y <= frame.lines.last; ++y) {
        const std::string_view line = lines[y];
        if (frame.rows.holds(y)) {
            read_margin(y, line.substr(0, frame.columns.first), frame.indent);
            read_row(y);
            read_margin(y, line, frame.columns.last + 1);
        } else {
            read_margin(y, line, frame.indent);
        }
    }
    return maze;
}

} // namespace donut
