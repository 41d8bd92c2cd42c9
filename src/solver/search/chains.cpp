// Follows each chain from the port where it begins.
#include "donut/solver/search/chains.hpp"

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

Chain joined(const Chain& first, const Chain& second) {
    return {.steps = first.steps + second.steps,
            .to = second.to,
            .descent = static_cast<std::int16_t>(first.descent + second.descent),
            .min_level = std::max(first.min_level,
                                  static_cast<std::int16_t>(second.min_level - first.descent))};
}

} // namespace

Chains find_chains(const PortalGraph& graph) {
    Chains chains{.graph = graph, .ports = {start_port, goal_port}, .all = {}, .offsets = {0}};
    std::vector<std::optional<Chain>> after_walk_to(graph.size());
    after_walk_to[goal_port] = Chain{};
    chains.ports.reserve(graph.size());
    chains.offsets.reserve(graph.size() + 1);
    for (PortId port = first_portal_port; port < graph.size(); ++port) {
        if (forced_walk(graph, port) != nullptr || graph.walks_from(port).empty()) {
            continue; // It lies inside a chain, or at a dead end.
        }
        Chain chain{.to = static_cast<Stop>(chains.ports.size())};
        PortId end = port;
        follow(graph, port, [&](const Walk& walk) {
            end = twin(walk.to);
            const bool down = graph.ports[walk.to].side == Side::inner;
            const Steps steps = walk.steps + 1;
            chain =
                joined(chain, down ? Chain{steps, chain.to, 1, 0} : Chain{steps, chain.to, -1, 1});
        });
        if (!graph.walks_from(end).empty()) {
            after_walk_to[port] = chain;
            chains.ports.push_back(end);
        }
    }

    chains.all.reserve(graph.walks.size());
    for (const PortId port : chains.ports) {
        for (const Walk& walk : graph.walks_from(port)) {
            if (const std::optional<Chain>& chain = after_walk_to[walk.to]) {
                chains.all.emplace_back(*chain).steps += walk.steps;
            }
        }
        chains.offsets.push_back(chains.all.size());
    }
    return chains;
}

Chains join_forced(const Chains& chains) {
    Chains longer{
        .graph = chains.graph, .ports = chains.ports, .all = {}, .offsets = chains.offsets};
    longer.all.reserve(chains.all.size() + 2 * chains.ports.size());
    for (Stop stop = 0; stop < chains.ports.size(); ++stop) {
        for (const Chain& chain : chains.from(stop)) {
            const auto onward = chains.from(chain.to);
            const std::size_t to_goal = !onward.empty() && onward.front().to == goal_port ? 1 : 0;
            if (chain.to == goal_port || onward.size() - to_goal > 1) {
                longer.all.push_back(chain);
                continue;
            }
            for (const Chain& next : onward) {
                longer.all.push_back(joined(chain, next));
            }
        }
        longer.offsets[stop + 1] = longer.all.size();
    }
    return longer;
}

void append_jumps(const PortalGraph& graph, PortId end, std::vector<PortId>& jumps) {
    const auto first = std::ssize(jumps);
    follow(graph, end, [&](const Walk& backward) { jumps.push_back(twin(backward.to)); });
    std::reverse(jumps.begin() + first, jumps.end());
}

} // namespace donut
