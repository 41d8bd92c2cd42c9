// A* over any space of numbered states. With an estimate of 0 it is Dijkstra's algorithm.
//
// It takes O(M log M) time for M moves, and keeps a table as long as the highest state it meets.
#pragma once

#include "donut/solver/search/queue.hpp"

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <limits>
#include <optional>
#include <vector>

namespace donut {

/// `for_each_move` calls its visitor with each next state and the steps to it, which are never
/// negative. `estimate` is 0 at a goal, and no move lowers it by more than the move's steps. That
/// is what makes the first goal to leave the queue a nearest one.
template <class Space>
concept SearchSpace = requires(const Space space, State state, void (*visit)(State, Steps)) {
    { space.start() } -> std::same_as<State>;
    { space.is_goal(state) } -> std::same_as<bool>;
    { space.estimate(state) } -> std::same_as<Steps>;
    space.for_each_move(state, visit);
};

struct Budget {
    std::size_t states = std::numeric_limits<std::uint32_t>::max(); ///< In table and queue.
    std::size_t moves = std::numeric_limits<std::size_t>::max();
    Steps steps = unreached;
};

struct Search {
    std::vector<Steps> steps;           ///< To each state, as far as is known.
    std::vector<std::uint32_t> parents; ///< The start is its own.
    std::optional<State> goal;
    std::optional<Steps> gave_up_at; ///< Set if the budget ran out. No route is shorter than this.
    std::size_t states_searched = 0;
    std::size_t moves = 0;

    Steps steps_to(State state) const { return state < steps.size() ? steps[state] : unreached; }
    Answer answer() const { return goal ? Answer(steps_to(*goal)) : std::nullopt; }

    /// The states between the start and `end`, both left out.
    std::vector<State> way_to(State end) const {
        std::vector<State> states;
        for (State state = parents[end]; parents[state] != state; state = parents[state]) {
            states.push_back(state);
        }
        std::ranges::reverse(states);
        return states;
    }
};

template <SearchSpace Space>
Search a_star(const Space& space, Budget budget = {}) {
    constexpr std::size_t table_step = 256;
    Search search;
    search.steps.reserve(8 * table_step);
    search.parents.reserve(8 * table_step);
    Queue queue;
    bool table_full = false;

    const auto grow_table = [&](State state) {
        const std::size_t size = std::min(state + table_step, budget.states);
        search.steps.resize(size, unreached);
        search.parents.resize(size);
        table_full |= state >= size;
        return state < size;
    };
    const auto offer = [&](State state, Steps steps, State parent) {
        ++search.moves;
        if ((state < search.steps.size() || grow_table(state)) && steps < search.steps[state]) {
            search.steps[state] = steps;
            search.parents[state] = static_cast<std::uint32_t>(parent);
            queue.push({steps + space.estimate(state), state});
        }
    };

    offer(space.start(), 0, space.start());
    while (queue.size() > 0) {
        const Queue::Entry entry = queue.pop();
        const Steps steps = search.steps[entry.state];
        if (entry.bound > steps + space.estimate(entry.state)) {
            continue; // A shorter way to this state was found since.
        }
        ++search.states_searched;
        if (space.is_goal(entry.state)) {
            search.goal = entry.state;
            break;
        }
        space.for_each_move(
            entry.state, [&](State next, Steps more) { offer(next, steps + more, entry.state); });
        if (table_full || queue.size() > budget.states || search.moves > budget.moves ||
            entry.bound > budget.steps) {
            search.gave_up_at = entry.bound;
            break;
        }
    }
    return search;
}

} // namespace donut
