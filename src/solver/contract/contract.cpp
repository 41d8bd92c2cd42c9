// Runs the steps of contraction in order.
#include "donut/solver/contract/contract.hpp"

#include "donut/solver/contract/flood.hpp"
#include "donut/solver/contract/junctions.hpp"
#include "donut/solver/contract/prune.hpp"

namespace donut {

/// A junction takes some 64 bytes, and as long to search as three tiles take to flood. A hall of
/// pillars is nearly all junctions. In a small maze, counting them would cost more than it saves.
bool junctions_pay(const Grid& junctions, const Grid& open, std::size_t ports) {
    const std::size_t area = static_cast<std::size_t>(open.width) * open.height;
    return area * ports <= 1U << 20U ||
           junctions.count() <= std::min(open.count() / 3, (1U << 21U) + area / 32);
}

PortalGraph contract(const Maze& maze) {
    const Grid ports = port_tiles(maze.open, maze.ports);
    const Grid open = thin_floors(fill_dead_ends(maze.open, ports), ports);
    const Grid junctions = find_junctions(open, ports);
    return junctions_pay(junctions, open, maze.ports.size())
               ? measure_walks(trace_corridors(open, junctions, maze.ports), maze.ports)
               : flood_from_each_port(open, maze.ports);
}

} // namespace donut
