// Breadth-first search over tiles: the plain way to measure walks.
//
// A flood takes time linear in the area, and one bit a tile.
#pragma once

#include "donut/solver/model/portal_graph.hpp"

#include <cstdint>
#include <vector>

namespace donut {

struct Arrival {
    Tile tile;
    std::uint32_t steps;
    Direction by; ///< The last step.
};

/// Calls `visit` with each other tile that can be walked to from `source`, nearest first, for as
/// long as it returns true. Those tiles, and the source, are removed from `dry`.
template <class Visit>
void flood(Grid& dry, Tile source, Visit visit) {
    dry.remove(source);
    std::vector<Tile> front{source};
    std::vector<Tile> next_front;
    for (std::uint32_t steps = 1; !front.empty(); ++steps) {
        for (const Tile tile : front) {
            for (const Direction way : directions) {
                if (const Tile next = dry.next(tile, way); dry.has(next)) {
                    dry.remove(next);
                    next_front.push_back(next);
                    if (!visit(Arrival{next, steps, way})) {
                        return;
                    }
                }
            }
        }
        front.swap(next_front);
        next_front.clear();
    }
}

/// The portal graph, by one flood from each port.
PortalGraph flood_from_each_port(const Grid& open, const std::vector<Port>& ports);

} // namespace donut
