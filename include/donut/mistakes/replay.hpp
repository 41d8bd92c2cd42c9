// Solves a maze again under other rules, with the same search as the solver's.
//
// Chains and the estimate assume the true rules, so a replay uses the plain graph and Dijkstra's
// algorithm. Under wrong rules it may never end, so it has a budget.
#pragma once

#include "donut/search/a_star.hpp"

#include <cstdlib>
#include <limits>
#include <string>
#include <vector>

namespace donut {

struct Rules {
    std::vector<int> descents; ///< The change of level in a jump from each port.
    Steps jump_steps = 1;
    bool walks_count = true;
    int shallowest = 0;
    int deepest = std::numeric_limits<int>::max();
    bool goal_on_any_level = false;
};

Rules true_rules(const PortalGraph& graph, Part part);

/// A state is a level and the port last jumped to. Levels are numbered 0, -1, 1, -2, ...
struct ReplaySpace {
    const PortalGraph& graph;
    const Rules& rules;

    static State start() { return start_port; }
    static bool is_goal(State state) { return state == goal_port; }
    static Steps estimate(State /*state*/) { return 0; }

    /// Visits each next state with the steps of the walk to it. All but the goal take a jump too.
    template <class Visit>
    void for_each_walk(State state, Visit visit) const {
        const auto here = static_cast<PortId>(state % graph.size());
        const auto rank = static_cast<int>(state / graph.size());
        const int level = rank % 2 == 0 ? rank / 2 : -(rank + 1) / 2;
        const auto take = [&](Walk walk) {
            const int next = level + rules.descents[walk.to];
            if (walk.to == goal_port && (level == 0 || rules.goal_on_any_level)) {
                visit(goal_port, walk.steps);
            } else if (is_portal(walk.to) && rules.shallowest <= next && next <= rules.deepest) {
                const State next_rank = 2 * std::abs(next) - (next < 0 ? 1 : 0);
                visit(next_rank * graph.size() + twin(walk.to), walk.steps);
            }
        };
        take({here, 0}); // Under some wrong rules, it pays to jump straight back.
        std::ranges::for_each(graph.walks_from(here), take);
    }

    template <class Visit>
    void for_each_move(State state, Visit visit) const {
        for_each_walk(state, [&](State next, Steps walked) {
            visit(next, (rules.walks_count ? walked : 0) + (is_goal(next) ? 0 : rules.jump_steps));
        });
    }
};

Search search_under(const PortalGraph& graph, const Rules& rules);

/// What a mistaken solver answers.
struct Reading {
    Answer answer;
    std::optional<Steps> gave_up_at =
        {};                  ///< Set if the budget ran out. No answer is less than this.
    std::string detail = {}; ///< Which variant of the mistake it is.
};

Reading replay(const PortalGraph& graph, const Rules& rules);

/// Part 2 with no level deeper than `limit`.
Reading replay_with_limit(const PortalGraph& graph, int limit);

} // namespace donut
