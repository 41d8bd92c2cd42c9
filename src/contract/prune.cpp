// Dead ends are filled a word of tiles at a time, and floors are thinned a straight run at a time.
#include "donut/contract/prune.hpp"

#include <utility>

namespace donut {
namespace {

/// More sweeps than this cost more, on real inputs, than following what they would fill.
constexpr int sweeps = 22;

/// Dead ends that are followed together: few enough for their tiles to stay in the cache.
constexpr std::size_t batch = 128;

/// Takes bare pointers so that the compiler can tell the grids apart, and vectorise the loop.
/// GCC also builds a copy for AVX2, which is picked at start-up if the processor has it.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(DONUT_PORTABLE)
[[gnu::target_clones("avx2", "default")]]
#endif
void sweep(const Word* open, const Word* ports, Word* __restrict swept, std::size_t stride,
           std::size_t end) {
    for (std::size_t word = stride; word < end; ++word) {
        swept[word] =
            open[word] & (Neighbours::of(open + word, stride).at_least_two() | ports[word]);
    }
}

/// Takes one step along every dead end in turn, so that no step waits for the one before.
void follow(Grid& open, const Grid& ports, std::vector<Tile>& tips) {
    while (!tips.empty()) {
        std::size_t kept = 0;
        for (const Tile tile : tips) {
            const Exits exits = open.exits(tile);
            // Where dead ends meet, only one tip goes on.
            if ((exits & (exits - 1)) != 0 || ports.has(tile) || !open.has(tile)) {
                continue;
            }
            open.remove(tile);
            if (exits != 0) {
                tips[kept++] = open.next(tile, first_exit(exits));
            }
        }
        tips.resize(kept);
    }
}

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

Grid fill_dead_ends(Grid open, const Grid& ports) {
    Grid swept = open;
    for (int i = 0; i < sweeps; ++i) {
        std::swap(open.words, swept.words);
        sweep(open.words.data(), ports.words.data(), swept.words.data(), open.stride,
              open.end_word());
    }
    std::vector<Tile> tips;
    tips.reserve(batch + word_bits);
    // The tiles that the last sweep would fill are the tips of all the dead ends that are left.
    for (std::size_t word = open.stride; word < open.end_word(); ++word) {
        for_each_bit(open.words[word] & ~swept.words[word],
                     [&](int bit) { tips.push_back(word * word_bits + bit); });
        if (tips.size() >= batch) {
            follow(open, ports, tips);
        }
    }
    follow(open, ports, tips);
    return open;
}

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
