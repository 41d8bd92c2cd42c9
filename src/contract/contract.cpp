// Runs the steps of contraction in order.
#include "donut/contract/contract.hpp"

#include "donut/contract/dead_ends.hpp"
#include "donut/contract/distances.hpp"
#include "donut/contract/flood.hpp"
#include "donut/contract/floors.hpp"

namespace donut {
namespace {

/// A junction takes some 64 bytes. A hall of pillars is nearly all junctions, so a vast one would
/// take many times the file's size, and gain little over flooding its tiles.
bool fits_in_memory(const Grid& junctions) {
    const std::size_t area = static_cast<std::size_t>(junctions.width) * junctions.height;
    const std::size_t most = (1U << 21U) + area / 32;
    return area <= most || junctions.count() <= most;
}

} // namespace

PortalGraph contract(const Maze& maze) {
    const Grid ports = port_tiles(maze.open, maze.ports);
    const Grid open = thin_floors(fill_dead_ends(maze.open, ports), ports);
    const Grid junctions = find_junctions(open, ports);
    return fits_in_memory(junctions)
               ? measure_walks(trace_corridors(open, junctions, maze.ports), maze.ports)
               : flood_from_each_port(open, maze.ports);
}

} // namespace donut
