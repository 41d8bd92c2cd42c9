// Solves a maze again under other rules, with the same search as the solver's.
//
// Such a "replay" shows what a solver with some mistake would answer. Under wrong rules it may
// never end, so all replays of a maze share a budget.
#pragma once

#include "donut/debugger/mistakes/rules.hpp"
#include "donut/debugger/mistakes/solved_maze.hpp"

namespace donut {

inline constexpr Span any_limit{0, any_depth};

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
