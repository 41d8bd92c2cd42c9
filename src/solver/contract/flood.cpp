// Floods the maze from each port, and notes when the water reaches each other port.
#include "donut/solver/contract/flood.hpp"

#include <unordered_map>

namespace donut {

PortalGraph flood_from_each_port(const Grid& open, const std::vector<Port>& ports) {
    const Grid targets = port_tiles(open, ports);
    PortalGraph graph{ports};
    for (PortId from = 0; from < graph.size(); ++from) {
        const Tile source = open.tile(ports[from].at);
        std::unordered_map<Tile, std::uint32_t> steps_to{{source, 0}};
        Grid dry = open;
        flood(dry, source, [&](const Arrival& arrival) {
            if (targets.has(arrival.tile)) {
                steps_to[arrival.tile] = arrival.steps;
            }
            return true;
        });
        for (PortId to = 0; to < graph.size(); ++to) {
            if (const Tile tile = open.tile(ports[to].at); to != from && !dry.has(tile)) {
                graph.walks.push_back({to, steps_to[tile]});
            }
        }
        graph.offsets.push_back(graph.walks.size());
    }
    return graph;
}

} // namespace donut
