// A rectangle of tiles at one bit each, so that one machine word works on 64 tiles at once.
//
// A blank row lies above and below, and every row ends in a blank bit. So each tile has four
// neighbours to look at, and no caller checks bounds.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace donut {

enum class Direction : std::uint8_t { right, down, left, up };

inline constexpr std::array directions{Direction::right, Direction::down, Direction::left,
                                       Direction::up};

constexpr unsigned index(Direction way) { return static_cast<unsigned>(way); }
constexpr Direction opposite(Direction way) { return static_cast<Direction>(index(way) ^ 2U); }
constexpr bool is_horizontal(Direction way) { return index(way) % 2 == 0; }

/// A set of directions, one bit each.
using Exits = unsigned;

constexpr Exits exit_to(Direction way) { return 1U << index(way); }
constexpr Direction first_exit(Exits exits) {
    return static_cast<Direction>(std::countr_zero(exits));
}

struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
};

/// Where a point of a rectangle is after 0 to 3 quarter turns clockwise.
constexpr Point turned(Point at, int width, int height, int turns) {
    const Point far{width - 1 - at.x, height - 1 - at.y};
    return std::array{at, Point{far.y, at.x}, far, Point{at.y, far.x}}[turns];
}

constexpr Point step(Point from, Direction way, int count = 1) {
    const int signed_count = index(way) < 2 ? count : -count;
    return is_horizontal(way) ? Point{from.x + signed_count, from.y}
                              : Point{from.x, from.y + signed_count};
}

/// The lines, columns or other numbers from `first` to `last`, inclusive.
struct Span {
    int first = 0;
    int last = 0;

    int size() const { return last - first + 1; }
    bool holds(int value) const { return first <= value && value <= last; }
    bool operator==(const Span&) const = default;
};

using Word = std::uint64_t;
inline constexpr int word_bits = 64;

/// Calls `visit` with the position of each set bit, lowest first.
template <class Visit>
void for_each_bit(Word word, Visit visit) {
    for (; word != 0; word &= word - 1) {
        visit(std::countr_zero(word));
    }
}

/// The number of a tile's bit in its grid.
using Tile = std::size_t;

/// For each of a word's 64 tiles, whether the neighbour on each side is in the grid.
struct Neighbours {
    Word right, down, left, up;

    static Neighbours of(const Word* word, std::size_t stride) {
        return {.right = *word >> 1U | *(word + 1) << (word_bits - 1),
                .down = *(word + stride),
                .left = *word << 1U | *(word - 1) >> (word_bits - 1),
                .up = *(word - stride)};
    }

    Word at_least_two() const {
        return (left & right) | (up & down) | ((left | right) & (up | down));
    }
    Word at_least_three() const {
        return (left & right & (up | down)) | (up & down & (left | right));
    }
};

struct Grid {
    int width;
    int height;
    std::size_t stride; ///< Words in a row.
    std::vector<Word> words;
    std::array<Tile, directions.size()> offsets; ///< From a tile to the next, modulo 2⁶⁴.

    Grid(int columns, int rows)
        : width(columns), height(rows), stride(columns / word_bits + 1), words(stride * (rows + 2)),
          offsets{1, stride * word_bits, -Tile{1}, -stride * word_bits} {}

    Tile tile(Point at) const { return (at.y + 1) * stride * word_bits + at.x; }
    Point point(Tile tile) const {
        return {static_cast<int>(tile % (stride * word_bits)),
                static_cast<int>(tile / (stride * word_bits)) - 1};
    }

    bool has(Tile tile) const { return (words[tile / word_bits] >> (tile % word_bits) & 1U) != 0; }
    bool has(Point at) const { return has(tile(at)); }
    void add(Tile tile) { words[tile / word_bits] |= Word{1} << (tile % word_bits); }
    void remove(Tile tile) { words[tile / word_bits] &= ~(Word{1} << (tile % word_bits)); }

    Tile next(Tile tile, Direction way) const { return tile + offsets[index(way)]; }

    Exits exits(Tile tile) const {
        Exits found = 0;
        for (const Direction way : directions) {
            found |= static_cast<Exits>(has(next(tile, way))) << index(way);
        }
        return found;
    }

    std::size_t count() const {
        std::size_t tiles = 0;
        for (const Word word : words) {
            tiles += std::popcount(word);
        }
        return tiles;
    }

    /// The words that hold tiles are `stride` up to, but not including, this one.
    std::size_t end_word() const { return words.size() - stride; }

    Neighbours neighbours(std::size_t word) const { return Neighbours::of(&words[word], stride); }
};

} // namespace donut
