// Solves a maze again under other rules, with the same search as the solver's.
//
// Such a "replay" shows what a solver with some mistake would answer. The solver's chains and its
// estimate assume the true rules, so a replay uses the plain graph and Dijkstra's algorithm. Under
// wrong rules it may never end, so all replays of a maze share a budget.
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
    int descent; ///< The change of level: 1 for down, and -1 for up.
};

/// The rules of a maze. The defaults are the true ones, and most mistakes change one field.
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

Rules true_rules(const PortalGraph& graph, Part part);

/// A state is a level and the port that the last jump landed on. States cannot be negative, so the
/// levels 0, -1, 1, -2, 2, ... get the ranks 0, 1, 2, 3, 4, ...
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

/// What a mistaken solver answers.
struct Prediction {
    Answer answer;
    /// Set if the budget ran out first. Any route that was missed has at least this many steps.
    std::optional<Steps> gave_up_at = {};
    std::size_t moves = 0;   ///< How much of the budget the search took.
    Span limits = any_limit; ///< For depth-cap: the limits on the level that give this answer.
};

/// A budget counts the moves that searches may try. The large budget lasts about half a second, and
/// a real input needs a thousandth of it.
inline constexpr std::size_t large_budget = 12'000'000;
inline constexpr std::size_t small_budget = 1U << 20U;

/// The replays of one maze.
struct Replayer {
    const SolvedMaze& maze;
    /// What the solver answered. A replay stops once its routes are longer, since none can match
    /// then.
    Answer claimed;
    std::size_t moves_left;
    std::optional<Prediction> by_true_rules = {}; ///< Kept for `is_endless`.

    Rules true_rules() const { return donut::true_rules(maze.graph, maze.right.part); }

    /// Looks for a route of at most `longest` steps. Each search may take an eighth of the budget
    /// that is left, so that an endless search leaves some for the later ones.
    template <SearchSpace Space>
    Search search(const Space& space, Answer longest) {
        Search found = a_star(
            space,
            {.states = 1U << 21U, .moves = moves_left / 8, .steps = longest.value_or(unreached)});
        moves_left -= std::min(moves_left, found.moves);
        if (longest && found.gave_up_at > longest) {
            found.gave_up_at.reset(); // It stopped at `longest`, and not for lack of budget.
        }
        return found;
    }

    Prediction replay(const Rules& rules);

    /// Replays the true rules, with no level deeper than `limit`.
    Prediction replay_with_limit(int limit);

    /// Whether a replay that ran out of budget can be taken to run for ever. It can if a replay
    /// under the true rules ends, and in less than a quarter of the moves.
    bool is_endless(const Prediction& prediction);
};

} // namespace donut
