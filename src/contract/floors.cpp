// Goes along every run of open tiles, across and down, and keeps those that a walk may need.
#include "donut/contract/floors.hpp"

namespace donut {
namespace {

/// Only the middle of a floor three tiles wide can go, and that has two by two within one word.
bool has_floor(const Grid& open) {
    Word squares = 0;
    for (std::size_t word = open.stride; word < open.end_word(); ++word) {
        const Word stacked = open.words[word] & open.words[word + open.stride];
        squares |= stacked & stacked >> 1U;
    }
    return squares != 0;
}

void keep_run_if_needed(const Grid& open, const Grid& ports, Tile first, Direction way,
                        Grid& kept) {
    const Direction side = is_horizontal(way) ? Direction::down : Direction::right;
    bool needed = false;
    for (Tile tile = first; open.has(tile) && !needed; tile = open.next(tile, way)) {
        needed = ports.has(tile) || !open.has(open.next(tile, side)) ||
                 !open.has(open.next(tile, opposite(side)));
    }
    for (Tile tile = first; open.has(tile) && needed; tile = open.next(tile, way)) {
        kept.add(tile);
    }
}

} // namespace

Grid thin_floors(Grid open, const Grid& ports) {
    if (!has_floor(open)) {
        return open;
    }
    Grid kept(open.width, open.height);
    for (std::size_t word = open.stride; word < open.end_word(); ++word) {
        const auto keep_runs = [&](Word behind, Direction way) {
            for_each_bit(open.words[word] & ~behind, [&](int bit) {
                keep_run_if_needed(open, ports, word * word_bits + bit, way, kept);
            });
        };
        keep_runs(open.neighbours(word).left, Direction::right);
        keep_runs(open.neighbours(word).up, Direction::down);
    }
    return kept;
}

} // namespace donut
