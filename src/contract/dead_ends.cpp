// Sweeps the short dead ends away, then follows the long ones.
#include "donut/contract/dead_ends.hpp"

#include <utility>

namespace donut {
namespace {

/// More sweeps than this cost more, on real inputs, than following what they would fill.
constexpr int sweeps = 20;

inline Word survivors(const Grid& open, const Grid& ports, std::size_t word) {
    return open.words[word] & (open.neighbours(word).at_least_two() | ports.words[word]);
}

void sweep(const Grid& open, const Grid& ports, Word* __restrict swept) {
    const std::size_t end = open.end_word();
    for (std::size_t word = open.stride; word < end; ++word) {
        swept[word] = survivors(open, ports, word);
    }
}

void follow(Grid& open, const Grid& ports, Tile tile) {
    for (Exits exits = open.exits(tile); (exits & (exits - 1)) == 0 && !ports.has(tile);
         exits = open.exits(tile)) {
        open.remove(tile);
        if (exits == 0) {
            return;
        }
        tile = open.next(tile, first_exit(exits));
    }
}

} // namespace

Grid fill_dead_ends(Grid open, const Grid& ports) {
    Grid swept = open;
    for (int i = 0; i < sweeps; ++i) {
        sweep(open, ports, swept.words.data());
        std::swap(open.words, swept.words);
    }
    for (std::size_t word = open.stride; word < open.end_word(); ++word) {
        for_each_bit(open.words[word] & ~survivors(open, ports, word),
                     [&](int bit) { follow(open, ports, word * word_bits + bit); });
    }
    return open;
}

} // namespace donut
