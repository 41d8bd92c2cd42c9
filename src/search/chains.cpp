// Follows each chain from the port where it begins.
#include "donut/search/chains.hpp"

#include <algorithm>

namespace donut {
namespace {

/// The only way on from a portal's port, if its region holds one other port, also of a portal.
const Walk* forced_walk(const PortalGraph& graph, PortId port) {
    const auto walks = graph.walks_from(port);
    return walks.size() == 1 && is_portal(walks[0].to) ? walks.data() : nullptr;
}

/// Calls `visit` with each port that is jumped from, and the steps walked to reach it.
/// Moves are reversible, so a chain that begins at a choice cannot run into a closed ring.
template <class Visit>
void follow(const PortalGraph& graph, PortId port, Visit visit) {
    const Walk first{port, 0};
    for (const Walk* walk = &first; walk != nullptr; walk = forced_walk(graph, twin(walk->to))) {
        visit(*walk);
    }
}

} // namespace

Chains find_chains(const PortalGraph& graph) {
    Chains chains{.stops = {start_port, goal_port}, .from_port = std::vector<Chain>(graph.size())};
    chains.from_port[goal_port].to = goal_port;
    for (PortId port = first_portal_port; port < graph.size(); ++port) {
        if (forced_walk(graph, port) != nullptr || graph.walks_from(port).empty()) {
            continue; // It lies inside a chain, or at a dead end.
        }
        Chain chain{.to = static_cast<Stop>(chains.stops.size())};
        PortId end = port;
        follow(graph, port, [&](const Walk& walk) {
            end = twin(walk.to);
            chain.descent += descent(graph.ports[walk.to].side);
            chain.min_level = std::max(chain.min_level, -chain.descent);
            chain.steps += walk.steps + 1;
        });
        if (!graph.walks_from(end).empty()) {
            chains.from_port[port] = chain;
            chains.stops.push_back(end);
        }
    }
    return chains;
}

void append_jumps(const PortalGraph& graph, PortId port, std::vector<PortId>& jumps) {
    follow(graph, port, [&](const Walk& walk) { jumps.push_back(walk.to); });
}

} // namespace donut
