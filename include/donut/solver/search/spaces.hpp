// The two parts of the puzzle as search spaces.
//
// A state is a stop, and in part 2 its level too. A move is a chain.
#pragma once

#include "donut/solver/search/a_star.hpp"
#include "donut/solver/search/chains.hpp"

#include <algorithm>
#include <bit>

namespace donut {

struct FlatSpace {
    const Chains& chains;

    static State start() { return start_port; }
    static bool is_goal(State state) { return state == goal_port; }
    static Steps estimate(State /*state*/) { return 0; }

    static Stop stop_of(State state) { return static_cast<Stop>(state); }

    template <class Visit>
    void for_each_move(State state, Visit visit) const {
        for (const Chain& chain : chains.from(stop_of(state))) {
            visit(chain.to, chain.steps);
        }
    }
};

/// The fewest steps for each level gained, over all chains that lead up.
inline Steps cheapest_ascent(const Chains& chains) {
    Steps cheapest = unreached;
    for (const Chain& chain : chains.all) {
        if (chain.descent < 0) {
            cheapest = std::min(cheapest, chain.steps / -chain.descent);
        }
    }
    return cheapest == unreached ? 0 : cheapest;
}

/// A state has the stop in its low bits, and the level above them.
struct LevelledSpace {
    const Chains& chains;
    Steps ascent = cheapest_ascent(chains);
    int stop_bits = static_cast<int>(std::bit_width(chains.ports.size() - 1));

    static State start() { return start_port; }
    static bool is_goal(State state) { return state == goal_port; }
    Steps estimate(State state) const { return level_of(state) * ascent; }

    int level_of(State state) const { return static_cast<int>(state >> stop_bits); }
    Stop stop_of(State state) const {
        return static_cast<Stop>(state & ((State{1} << stop_bits) - 1));
    }

    template <class Visit>
    void for_each_move(State state, Visit visit) const {
        const int level = level_of(state);
        for (const Chain& chain : chains.from(stop_of(state))) {
            const State next = static_cast<State>(level + chain.descent) << stop_bits | chain.to;
            if (level >= chain.min_level && (chain.to != goal_port || next == goal_port)) {
                visit(next, chain.steps);
            }
        }
    }
};

} // namespace donut
