// Maze to portal graph: the shortest walk between every two ports that share a region.
//
// Most tiles lie on no such walk. Dead ends are filled and open floors thinned; what is left is
// corridors between junctions, which are measured once and then searched from each port.
#pragma once

#include "donut/solver/model/portal_graph.hpp"

namespace donut {

/// Whether to search over the junctions. If not, the tiles are flooded from each port.
bool junctions_pay(const Grid& junctions, const Grid& open, std::size_t ports);

PortalGraph contract(const Maze& maze);

} // namespace donut
