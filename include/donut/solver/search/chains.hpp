// Collapses each run of forced moves into one.
//
// Most regions hold just two ports. A route that enters by one leaves by the other, since turning
// back only undoes its last move. So a jump into such a region commits it to a whole chain of them,
// and only the ports where chains end are worth searching. The time is linear in the graph's size.
#pragma once

#include "donut/solver/model/route.hpp"

#include <span>
#include <vector>

namespace donut {

/// The number of a port where a route has a choice. AA and ZZ keep their own numbers.
using Stop = std::uint32_t;

/// A walk from a stop, and every jump and walk that must follow it.
struct Chain {
    Steps steps = 0;
    Stop to = goal_port;
    std::int16_t descent = 0;   ///< The net change of level.
    std::int16_t min_level = 0; ///< From any level above this, the chain would pass above level 0.
};

/// Both parts search the same chains.
struct Chains {
    const PortalGraph& graph;
    std::vector<PortId> ports;        ///< Of each stop.
    std::vector<Chain> all;           ///< Ordered by the stop they leave. None leads to a dead end.
    std::vector<std::size_t> offsets; ///< Where each stop's chains begin, and the last one's end.

    std::span<const Chain> from(Stop stop) const {
        return {all.data() + offsets[stop], all.data() + offsets[stop + 1]};
    }
};

Chains find_chains(const PortalGraph& graph);

/// Joins each chain to the next where only one leads on, apart from the walk to ZZ. In real inputs
/// that is so beside both AA and ZZ, and it halves the search. No route can be read off it.
Chains join_forced(const Chains& chains);

/// Appends each port that is jumped from along the chain that ends at `end`.
void append_jumps(const PortalGraph& graph, PortId end, std::vector<PortId>& jumps);

} // namespace donut
