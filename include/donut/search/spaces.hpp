// The two parts of the puzzle as search spaces.
//
// A state is the stop where a chain has just ended, and in part 2 its level too. A move is a walk
// to another port, and the chain that begins there.
#pragma once

#include "donut/search/a_star.hpp"
#include "donut/search/chains.hpp"

#include <algorithm>

namespace donut {

struct FlatSpace {
    const PortalGraph& graph;
    const Chains& chains;

    static State start() { return start_port; }
    static bool is_goal(State state) { return state == goal_port; }
    static Steps estimate(State /*state*/) { return 0; }

    template <class Visit>
    void for_each_move(State state, Visit visit) const {
        for (const Walk& walk : graph.walks_from(chains.stops[state])) {
            if (const Chain& chain = chains.from_port[walk.to]; chain.is_useful()) {
                visit(chain.to, walk.steps + chain.steps);
            }
        }
    }
};

/// The fewest steps for each level gained, over all moves that lead up.
inline Steps cheapest_ascent(const PortalGraph& graph, const Chains& chains) {
    Steps cheapest = unreached;
    for (const Walk& walk : graph.walks) {
        if (const Chain& chain = chains.from_port[walk.to];
            chain.is_useful() && chain.descent < 0) {
            cheapest = std::min(cheapest, (walk.steps + chain.steps) / -chain.descent);
        }
    }
    return cheapest == unreached ? 0 : cheapest;
}

/// A state is `level * stops + stop`.
struct LevelledSpace {
    const PortalGraph& graph;
    const Chains& chains;
    Steps ascent = cheapest_ascent(graph, chains);

    static State start() { return start_port; }
    static bool is_goal(State state) { return state == goal_port; }
    Steps estimate(State state) const { return level_of(state) * ascent; }

    int level_of(State state) const { return static_cast<int>(state / chains.stops.size()); }

    template <class Visit>
    void for_each_move(State state, Visit visit) const {
        const int level = level_of(state);
        for (const Walk& walk : graph.walks_from(chains.stops[state % chains.stops.size()])) {
            const Chain& chain = chains.from_port[walk.to];
            if (chain.is_useful() && level >= chain.min_level &&
                (is_portal(walk.to) || level == 0)) {
                visit(static_cast<State>(level + chain.descent) * chains.stops.size() + chain.to,
                      walk.steps + chain.steps);
            }
        }
    }
};

} // namespace donut
