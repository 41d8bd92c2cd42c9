// Numbers the junctions in reading order, and follows each corridor from one end to the other.
#include "donut/solver/contract/junctions.hpp"

#include <algorithm>

namespace donut {
namespace {

/// A corridor's tile is straight, or a mirror: a turn swaps the way ahead with the one across, and
/// one that leans like / also reverses both. A junction is marked as leaning without a turn.
struct Bends {
    Grid turns;
    Grid leans;
};

Bends find_bends(const Grid& open, const Grid& junctions) {
    Bends bends{open, open};
    for (std::size_t word = open.stride; word < open.end_word(); ++word) {
        const auto [right, down, left, up] = open.neighbours(word);
        bends.turns.words[word] = (down ^ up) & ~junctions.words[word];
        bends.leans.words[word] = (down & right) | (up & left) | junctions.words[word];
    }
    return bends;
}

struct FarEnd {
    Tile tile;
    std::ptrdiff_t back; ///< The direction into the corridor.
    std::uint32_t steps;
};

FarEnd follow(const Grid& open, const Bends& bends, Tile tile, std::size_t way) {
    Tile ahead = open.offsets[way];
    Tile across = open.offsets[way ^ 1U];
    for (std::uint32_t steps = 1;; ++steps) {
        tile += ahead;
        // In most mazes every second tile is straight. A branch that the processor can predict
        // lets it go on from there without waiting for the tile's bits.
        if (!bends.turns.has(tile) && !bends.leans.has(tile)) {
            tile += ahead;
            ++steps;
        }
        // Which way a corridor turns cannot be predicted, so it turns by masks and not by branches.
        // A mask is all ones for yes. With it, x ^ ((x ^ y) & mask) is y in place of x, and
        // (x ^ mask) - mask is -x. With a mask of 0, both leave x as it is.
        const Tile turn = -static_cast<Tile>(bends.turns.has(tile));
        const Tile lean = -static_cast<Tile>(bends.leans.has(tile));
        const bool is_junction = (lean & ~turn) != 0;
        if (is_junction) {
            return {tile, std::ranges::find(open.offsets, -ahead) - open.offsets.begin(), steps};
        }
        const Tile swap = (ahead ^ across) & turn;
        ahead = (ahead ^ swap ^ lean) - lean;
        across = (across ^ swap ^ lean) - lean;
    }
}

} // namespace

Grid find_junctions(const Grid& open, const Grid& ports) {
    Grid junctions = ports;
    for (std::size_t word = open.stride; word < open.end_word(); ++word) {
        junctions.words[word] |= open.words[word] & open.neighbours(word).at_least_three();
    }
    return junctions;
}

JunctionGraph trace_corridors(const Grid& open, const Grid& junctions,
                              const std::vector<Port>& ports) {
    JunctionGraph graph;
    std::vector<Tile> tiles;
    tiles.reserve(2 * ports.size());
    std::vector<JunctionId> first_in_word(junctions.words.size());
    for (std::size_t word = 0; word < junctions.words.size(); ++word) {
        first_in_word[word] = static_cast<JunctionId>(tiles.size());
        for_each_bit(junctions.words[word],
                     [&](int bit) { tiles.push_back(word * word_bits + bit); });
    }
    const auto junction_at = [&](Tile tile) {
        const Word earlier =
            junctions.words[tile / word_bits] & ((Word{1} << tile % word_bits) - 1);
        return first_in_word[tile / word_bits] + static_cast<JunctionId>(std::popcount(earlier));
    };

    const Bends bends = find_bends(open, junctions);
    graph.corridors.resize(tiles.size());
    for (JunctionId from = 0; from < tiles.size(); ++from) {
        Exits untraced = 0;
        for (const Direction way : directions) {
            untraced |= graph.corridors[from][index(way)].steps == 0 ? exit_to(way) : 0;
        }
        for_each_bit(open.exits(tiles[from]) & untraced, [&](int way) {
            const FarEnd end = follow(open, bends, tiles[from], way);
            const JunctionId to = junction_at(end.tile);
            graph.corridors[from][way] = {to, end.steps};
            graph.corridors[to][end.back] = {from, end.steps};
            graph.longest = std::max(graph.longest, end.steps);
        });
        for (Corridor& corridor : graph.corridors[from]) {
            corridor.to = corridor.steps == 0 ? from : corridor.to;
        }
    }
    graph.of_port.reserve(ports.size());
    for (const Port& port : ports) {
        graph.of_port.push_back(junction_at(open.tile(port.at)));
    }
    return graph;
}

} // namespace donut
