// Measures each corridor once, so that searches step from junction to junction.
//
// A junction is a port's tile, or a tile with three or four open neighbours. The time is linear.
#pragma once

#include "donut/solver/model/portal_graph.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace donut {

using JunctionId = std::uint32_t;

struct Corridor {
    JunctionId to = 0;
    std::uint32_t steps = 0; ///< 0 where there is no corridor; `to` is then the junction itself.
};

struct JunctionGraph {
    std::vector<std::array<Corridor, directions.size()>> corridors; ///< By junction and direction.
    std::vector<JunctionId> of_port;
    std::uint32_t longest = 0; ///< The steps in the longest corridor.
};

Grid find_junctions(const Grid& open, const Grid& ports);

/// The grid must have no dead ends.
JunctionGraph trace_corridors(const Grid& open, const Grid& junctions,
                              const std::vector<Port>& ports);

/// The shortest walks from each port, over the junctions of its region. See distances.cpp.
PortalGraph measure_walks(const JunctionGraph& junctions, const std::vector<Port>& ports);

} // namespace donut
