// Runs the steps of parsing in order, and reads the tiles inside the frame, 64 at a time.
#include "donut/solver/parse/parse.hpp"

#include "donut/solver/parse/classify.hpp"
#include "donut/solver/parse/diagnose.hpp"
#include "donut/solver/parse/labels.hpp"

#include <algorithm>
#include <utility>

namespace donut {
namespace {

/// Each row must have a tile at both ends, and the top and bottom row tiles throughout. The grid
/// then has no more tiles than the file has bytes, which bounds its memory.
void check_outline(const Lines& lines, const Frame& frame) {
    const auto [left, right] = frame.columns;
    const auto is_solid = [&](int y) {
        return std::ranges::count_if(lines[y].substr(left, frame.columns.size()),
                                     [](char c) { return is_tile(c); }) == frame.columns.size();
    };
    for (int y = frame.rows.first; y <= frame.rows.last; ++y) {
        const bool on_rim = y == frame.rows.first || y == frame.rows.last;
        if (!is_tile(lines.at({left, y})) || !is_tile(lines.at({right, y})) ||
            (on_rim && !is_solid(y))) {
            throw broken_outline(lines, frame, y);
        }
    }
}

Word first_bits(int count) {
    return count >= word_bits ? ~Word{0} : (Word{1} << std::max(count, 0)) - 1;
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

/// Hands each letter to `labels`. Throws InputError at a broken outline or a stray character.
Maze read_tiles(const Lines& lines, const Frame& frame, Labels& labels) {
    check_outline(lines, frame);
    const auto blank = [&] { return Grid(frame.columns.size(), frame.rows.size()); };
    Maze maze{blank(), blank(), {}};

    const auto expect_letter = [&](Point at) {
        const char c = lines.at(at);
        if (!is_letter(c)) {
            throw is_tile(c) && frame.rows.holds(at.y) ? broken_outline(lines, frame, at.y)
                                                       : stray_character(lines, at);
        }
        labels.add_letter(at);
    };
    for (int y = frame.lines.first; y <= frame.lines.last; ++y) {
        const auto size = static_cast<int>(lines[y].size());
        for (int x = frame.indent; x < std::min(size, frame.columns.first); ++x) {
            if (lines[y][x] != ' ') {
                expect_letter({x, y});
            }
        }
        const int end_of_tiles = frame.rows.holds(y) ? frame.columns.last + 1 : 0;
        std::size_t word = maze.open.tile({0, y - frame.rows.first}) / word_bits;
        for (int x = frame.columns.first; x < size; x += word_bits, ++word) {
            const auto [open, walls, spaces] = classify_front(lines.from({x, y}));
            const Word tiles = (open | walls) & first_bits(end_of_tiles - x);
            if (x < end_of_tiles) {
                maze.open.words[word] = open & tiles;
                maze.walls.words[word] = walls & tiles;
            }
            for_each_bit(first_bits(size - x) & ~(tiles | spaces),
                         [&](int bit) { expect_letter({x + bit, y}); });
        }
    }
    return maze;
}

} // namespace

Parsed parse(std::string text) {
    Lines lines(std::move(text));
    std::optional<Diagnostic> note;
    try {
        const Frame frame = find_frame(lines);
        note = note_on(lines, frame);
        Labels labels(lines, frame);
        Maze maze = read_tiles(lines, frame, labels);
        maze.ports = labels.ports();
        return {std::move(maze), std::move(note), labels.portal_on_one_rim()};
    } catch (InputError& refusal) {
        refusal = unreadable_byte(lines).value_or(refusal);
        // A skipped line may hold the very label that is missing, so the note on it stays.
        if (note) {
            refusal.notes.push_back(*note);
        }
        throw;
    }
}

} // namespace donut
