// Dead ends are filled a word of tiles at a time, and floors are thinned a straight run at a time.
#include "donut/solver/contract/prune.hpp"

#include <utility>

#if defined(__x86_64__) && !defined(__clang__) && !defined(DONUT_PORTABLE) &&                      \
    __has_include(<sys/platform/x86.h>)
#include <sys/platform/x86.h>
#ifdef CPU_FEATURE_ACTIVE // glibc 2.33 has the header without this.
#define DONUT_AVX2
#endif
#endif

namespace donut {
namespace {

/// More sweeps than this cost more, on real inputs, than following what they would fill.
constexpr int sweeps = 22;

/// Dead ends that are followed together: few enough for their tiles to stay in the cache.
constexpr std::size_t batch = 128;

/// Takes bare pointers so that the compiler can tell the grids apart, and vectorise the loop.
[[gnu::always_inline]] inline void sweep_words(const Word* open, const Word* ports,
                                               Word* __restrict swept, std::size_t stride,
                                               std::size_t end) {
    for (std::size_t word = stride; word < end; ++word) {
        swept[word] =
            open[word] & (Neighbours::of(open + word, stride).at_least_two() | ports[word]);
    }
}

#ifdef DONUT_AVX2
/// The same loop, which the compiler here turns into instructions for four words at a time. Solving
/// a real input takes 5 % longer without it.
[[gnu::target("avx2")]] void sweep_with_avx2(const Grid& open, const Grid& ports, Grid& swept) {
    sweep_words(open.words.data(), ports.words.data(), swept.words.data(), open.stride,
                open.end_word());
}
#endif

void sweep(const Grid& open, const Grid& ports, Grid& swept) {
#ifdef DONUT_AVX2
    // The C library already knows the processor. GCC's own test would ask it again at start-up,
    // which in a virtual machine takes half as long as solving a real input.
    if (CPU_FEATURE_ACTIVE(AVX2)) {
        sweep_with_avx2(open, ports, swept);
        return;
    }
#endif
    sweep_words(open.words.data(), ports.words.data(), swept.words.data(), open.stride,
                open.end_word());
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
        sweep(open, ports, swept);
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
