// Collapses each run of forced moves into one.
//
// Most regions hold just two ports. A route that enters by one leaves by the other, since turning
// back only undoes its last move. So a jump into such a region commits it to a whole chain of them.
// Finding all chains takes time linear in the number of ports.
#pragma once

#include "donut/model/route.hpp"

#include <vector>

namespace donut {

/// The number of a port where a route has a choice. AA and ZZ keep their own numbers.
using Stop = std::uint32_t;

/// A jump, and all that follows it until there is a choice again.
struct Chain {
    Stop to = start_port; ///< No route needs AA again, so AA stands for "nowhere useful".
    int descent = 0;      ///< The net change of level.
    int min_level = 0;    ///< From any level above this, the chain would pass above level 0.
    Steps steps = 0;

    bool is_useful() const { return to != start_port; }
};

struct Chains {
    std::vector<PortId> stops;
    std::vector<Chain> from_port; ///< The chain of ZZ is empty, and ends at ZZ.
};

Chains find_chains(const PortalGraph& graph);

/// Appends each port that is jumped from along the chain that begins at `port`.
void append_jumps(const PortalGraph& graph, PortId port, std::vector<PortId>& jumps);

} // namespace donut
