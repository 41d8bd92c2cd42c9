// Solves a maze again under other rules, with the same search as the solver's.
//
// Chains and the estimate assume the true rules, so a replay uses the plain graph and Dijkstra's
// algorithm. Under wrong rules it may never end, so all replays of a maze share a budget.
#pragma once

#include "donut/mistakes/solved_maze.hpp"
#include "donut/search/a_star.hpp"

#include <cstdlib>
#include <limits>
#include <vector>

namespace donut {

inline constexpr int any_depth = std::numeric_limits<int>::max();
inline constexpr Span any_limit{0, any_depth};

struct Jump {
    PortId to;
    int descent;
};

struct Rules {
    std::vector<std::optional<Jump>> jumps; ///< From each port.
    Steps jump_steps = 1;
    Steps walk_surplus = 0;
    bool walks_count = true;
    int shallowest = 0;
    int deepest = any_depth;
    bool goal_on_any_level = false;
    bool jumps_back = false; ///< Without a walk between. It never pays if a jump undoes its twin's.
};

/// A state is a level and the port last jumped to. Levels are numbered 0, -1, 1, -2, ...
struct ReplaySpace {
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

    /// Visits each next state with the steps of the walk to it. All but the goal take a jump too.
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

/// What a mistaken solver answers.
struct Prediction {
    Answer answer;
    /// Set if the budget ran out. No answer is less than this.
    std::optional<Steps> gave_up_at = {};
    std::size_t moves = 0;
    Span limits = any_limit; ///< For a mistake with a limit on the level: those that answer so.
};

/// In moves. The large one takes about half a second; a real input needs a thousandth of it.
inline constexpr std::size_t large_budget = 12'000'000;
inline constexpr std::size_t small_budget = 1U << 20U;

/// The replays of one maze.
struct Replayer {
    const SolvedMaze& maze;
    Answer claimed; ///< If this is a number, a replay looks for no longer route.
    std::size_t moves_left;
    std::optional<Prediction> by_true_rules = {};

    Rules true_rules() const;

    /// Looks for a route of at most `longest` steps. Each search may take an eighth of the budget
    /// that is left, so that none starves those after it.
    template <SearchSpace Space>
    Search search(const Space& space, Answer longest) {
        Search found = a_star(
            space,
            {.states = 1U << 21U, .moves = moves_left / 8, .steps = longest.value_or(unreached)});
        moves_left -= std::min(moves_left, found.moves);
        if (longest && found.gave_up_at > longest) {
            found.gave_up_at.reset();
        }
        return found;
    }

    Prediction replay(const Rules& rules);

    /// With no level deeper than `limit`.
    Prediction replay_with_limit(int limit);

    /// Whether a replay gave up only after going on far longer than the true rules need.
    bool is_endless(const Prediction& prediction);
};

} // namespace donut
