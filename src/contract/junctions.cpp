// Numbers the junctions in reading order, and follows each corridor from one end to the other.
#include "donut/contract/junctions.hpp"

#include <algorithm>

namespace donut {
namespace {

struct FarEnd {
    Tile tile;
    Direction back; ///< Into the corridor.
    std::uint32_t steps;
};

FarEnd follow(const Grid& open, const Grid& junctions, Tile tile, Direction way) {
    for (std::uint32_t steps = 1;; ++steps) {
        tile = open.next(tile, way);
        if (junctions.has(tile)) {
            return {tile, opposite(way), steps};
        }
        way = first_exit(open.exits(tile) & ~exit_to(opposite(way)));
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
    std::vector<Tile> tiles;
    for (std::size_t word = 0; word < junctions.words.size(); ++word) {
        for_each_bit(junctions.words[word],
                     [&](int bit) { tiles.push_back(word * word_bits + bit); });
    }
    const auto junction_at = [&](Tile tile) {
        return static_cast<JunctionId>(std::ranges::lower_bound(tiles, tile) - tiles.begin());
    };

    JunctionGraph graph;
    graph.corridors.resize(tiles.size());
    for (JunctionId from = 0; from < tiles.size(); ++from) {
        const Exits exits = open.exits(tiles[from]);
        for (const Direction way : directions) {
            Corridor& corridor = graph.corridors[from][index(way)];
            if ((exits & exit_to(way)) == 0) {
                corridor.to = from;
            } else if (corridor.steps == 0) {
                const FarEnd end = follow(open, junctions, tiles[from], way);
                corridor = {junction_at(end.tile), end.steps};
                graph.corridors[corridor.to][index(end.back)] = {from, end.steps};
                graph.longest = std::max(graph.longest, end.steps);
            }
        }
    }
    for (const Port& port : ports) {
        graph.of_port.push_back(junction_at(open.tile(port.at)));
    }
    return graph;
}

} // namespace donut
