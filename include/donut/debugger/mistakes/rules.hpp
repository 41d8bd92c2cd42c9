// A maze's rules, with a knob for each that solvers get wrong, and the search space that they give.
//
// The solver's chains and its estimate assume the true rules. So this space is the plain portal
// graph, level by level, for Dijkstra's algorithm.
#pragma once

#include "donut/solver/model/route.hpp"
#include "donut/solver/search/a_star.hpp"

#include <cstdlib>

namespace donut {

inline constexpr int any_depth = std::numeric_limits<int>::max();

struct Jump {
    PortId to;
    int descent; ///< The change of level: 1 for down, and -1 for up.
};

/// The rules of a maze. The defaults are the true ones.
struct Rules {
    std::vector<std::optional<Jump>> jumps; ///< Where each port leads.
    Steps jump_steps = 1;
    Steps walk_surplus = 0;  ///< Is added to every walk between two ports.
    bool walks_count = true; ///< If not, the search counts only jumps.
    int shallowest = 0;      ///< The levels that a route may be on.
    int deepest = any_depth;
    bool goal_on_any_level = false;
    /// Whether a route may jump again from the port that it has just landed on. That is only worth
    /// trying under rules where the second jump does not simply undo the first.
    bool jumps_back = false;
};

inline Rules true_rules(const PortalGraph& graph, Part part) {
    Rules rules{std::vector<std::optional<Jump>>(graph.size())};
    for (PortId port = first_portal_port; port < graph.size(); ++port) {
        rules.jumps[port] = {twin(port), part == Part::two ? descent(graph.ports[port].side) : 0};
    }
    return rules;
}

/// A state is a level and the port that the last jump landed on. States cannot be negative, so the
/// levels 0, -1, 1, -2, 2, ... get the ranks 0, 1, 2, 3, 4, ...
struct PlainSpace {
    const PortalGraph& graph;
    const Rules& rules;

    static State start() { return start_port; }
    static bool is_goal(State state) { return state == goal_port; }
    static Steps estimate(State /*state*/) { return 0; }

    PortId port_of(State state) const { return static_cast<PortId>(state) % graph.size(); }
    int level_of(State state) const {
        const auto rank = static_cast<int>(static_cast<PortId>(state) / graph.size());
        return rank % 2 == 0 ? rank / 2 : -(rank + 1) / 2;
    }

    /// A move is a walk to a port and the jump from there, or else a walk to ZZ. This visits the
    /// state after each move, with the steps of the walk alone.
    template <class Visit>
    void for_each_walk(State state, Visit visit) const {
        const int level = level_of(state);
        const auto take = [&](Walk walk) {
            if (walk.to == goal_port && (level == 0 || rules.goal_on_any_level)) {
                visit(goal_port, walk.steps);
            } else if (const std::optional<Jump>& jump = rules.jumps[walk.to]) {
                const int next = level + jump->descent;
                const State next_rank = 2 * std::abs(next) - (next < 0 ? 1 : 0);
                if (rules.shallowest <= next && next <= rules.deepest) {
                    visit(next_rank * graph.size() + jump->to, walk.steps);
                }
            }
        };
        if (rules.jumps_back) {
            take({port_of(state), 0});
        }
        std::ranges::for_each(graph.walks_from(port_of(state)), take);
    }

    template <class Visit>
    void for_each_move(State state, Visit visit) const {
        for_each_walk(state, [&](State next, Steps walked) {
            const Steps walk =
                rules.walks_count ? std::max<Steps>(0, walked + rules.walk_surplus) : 0;
            visit(next, walk + (is_goal(next) ? 0 : rules.jump_steps));
        });
    }
};

} // namespace donut
