// Each search runs on the replayer's maze, and draws on its budget.
#include "donut/debugger/mistakes/searches.hpp"

#include <functional>
#include <ranges>
#include <set>
#include <unordered_map>

namespace donut {
namespace {

struct Visited {
    Steps steps = unreached;
    int level = 0;
};

/// A state is a port alone. `visits` notes the level on which the search first reaches each.
struct OnceSpace {
    const PortalGraph& graph;
    bool records_walks;
    std::vector<Visited>& visits;

    static State start() { return start_port; }
    bool is_goal(State state) const { return state == goal_port && visits[state].level == 0; }
    static Steps estimate(State /*state*/) { return 0; }

    template <class Visit>
    void for_each_move(State state, Visit visit) const {
        const auto here = static_cast<PortId>(state);
        const Visited from = visits[here];
        const auto arrive = [&](PortId port, Steps steps, int level) {
            if (level >= 0 && from.steps + steps < visits[port].steps) {
                visits[port] = {from.steps + steps, level};
                visit(port, steps);
            }
        };
        const auto jump_from = [&](PortId port, Steps walked) {
            if (is_portal(port)) {
                arrive(twin(port), walked + 1, from.level + descent(graph.ports[port].side));
            }
        };
        if (records_walks) {
            jump_from(here, 0);
        }
        for (const Walk& walk : graph.walks_from(here)) {
            if (records_walks || (walk.to == goal_port && from.level == 0)) {
                arrive(walk.to, walk.steps, from.level);
            } else {
                jump_from(walk.to, walk.steps);
            }
        }
    }
};

/// The estimate makes one level outweigh any number of steps, so the queue is ordered by level.
/// That breaks A*'s contract on the estimate, just as the mistaken solver does.
struct LevelFirstSpace {
    PlainSpace ports;
    std::vector<bool>& taken;

    static State start() { return start_port; }
    static bool is_goal(State state) { return state == goal_port; }
    Steps estimate(State state) const { return Steps{ports.level_of(state)} << 40U; }

    template <class Visit>
    void for_each_move(State state, Visit visit) const {
        taken.resize(std::max(taken.size(), state + 1));
        taken[state] = true;
        ports.for_each_move(state, [&](State next, Steps steps) {
            if (next >= taken.size() || !taken[next]) {
                visit(next, steps);
            }
        });
    }
};

} // namespace

std::vector<Prediction> limits_that_give(Replayer& replayer) {
    const Answer right = replayer.maze.right.steps;
    const Answer claimed = replayer.claimed;
    const Steps steps = claimed.value_or(unreached);
    if (steps < right.value_or(unreached)) {
        return {};
    }
    const int depth = replayer.maze.depth();
    int too_costly = any_depth; // The lowest limit whose replay gave up.
    // Gives the lowest limit, from `low` upward, under which some route has at most `most` steps.
    const auto lowest_within = [&](Steps most, int low) {
        const auto limits = std::views::iota(low, std::max(low, std::min(depth, too_costly)));
        const auto found = std::ranges::partition_point(limits, [&](int limit) {
            const Prediction prediction = replayer.replay_with_limit(limit);
            too_costly = prediction.gave_up_at ? limit : too_costly;
            return !prediction.gave_up_at && prediction.answer.value_or(unreached) > most;
        });
        return low + static_cast<int>(found - limits.begin());
    };
    // The limits from `first` up to, but not including, `end` give just the claimed answer.
    const int first = claimed ? lowest_within(steps, 0) : 0;
    const int end = claimed == right ? any_depth : lowest_within(steps - 1, first);
    if (first < std::min(end, too_costly)) {
        return {{.answer = claimed, .limits = {first, end - 1}}};
    }
    if (first == too_costly) {
        return {{.answer = {}, .gave_up_at = right}};
    }
    return {};
}

std::vector<Prediction> fewest_jump_lengths(Replayer& replayer) {
    Rules rules = replayer.true_rules();
    rules.walks_count = false;
    const PlainSpace space{replayer.maze.graph, rules};
    const Search jumps = replayer.search(space, replayer.claimed);
    const Answer fewest = jumps.answer();
    if (!fewest) {
        return {{.answer = {}, .gave_up_at = jumps.gave_up_at}};
    }
    std::vector<State> states;
    for (State state = 0; state < jumps.steps.size(); ++state) {
        if (jumps.steps[state] <= *fewest && state != goal_port) {
            states.push_back(state);
        }
    }
    std::ranges::sort(states, std::greater{}, [&](State state) { return jumps.steps[state]; });

    // For each state, the lengths of all ways from there to ZZ that have no jump to spare.
    std::unordered_map<State, std::set<Steps>> left{{goal_port, {0}}};
    const std::size_t length_budget = replayer.moves_left / 16;
    std::size_t work = 0;
    for (const State state : states) {
        space.for_each_walk(state, [&](State next, Steps walked) {
            const Steps jump = next == goal_port ? 0 : 1;
            if (jumps.steps_to(next) != jumps.steps[state] + jump || !left.contains(next)) {
                return;
            }
            // Over budget, each state keeps one length: some of the answers are better than none.
            for (const Steps rest : left[next]) {
                if (++work > length_budget && left.contains(state)) {
                    break;
                }
                left[state].insert(walked + jump + rest);
            }
        });
    }
    replayer.moves_left -= std::min(work, length_budget);
    std::vector<Prediction> predictions;
    for (const Steps length : left[start_port]) {
        predictions.push_back({length, work > length_budget ? fewest : std::nullopt});
    }
    return predictions;
}

std::vector<Prediction> seen_once(Replayer& replayer, bool records_walks) {
    const PortalGraph& graph = replayer.maze.graph;
    std::vector<Visited> visits(graph.size());
    visits[start_port].steps = 0;
    const Search search =
        replayer.search(OnceSpace{graph, records_walks, visits}, replayer.claimed);
    return {{search.answer(), search.gave_up_at}};
}

std::vector<Prediction> shallowest_routes(Replayer& replayer) {
    const Answer right = replayer.maze.right.steps;
    // This search finds some route if there is one, and never one shorter than the right answer.
    if (!right || replayer.claimed.value_or(unreached) < right) {
        return {{right}};
    }
    const Rules rules = replayer.true_rules();
    std::vector<bool> taken;
    const LevelFirstSpace space{{replayer.maze.graph, rules}, taken};
    // States do not come in order of steps here, so the search cannot stop at the claimed answer.
    const Search search = replayer.search(space, std::nullopt);
    if (!search.goal) {
        return {{.answer = right, .gave_up_at = right}};
    }
    const int deepest = space.ports.level_of(taken.size() - 1);
    return {{search.answer()}, replayer.replay_with_limit(deepest)};
}

} // namespace donut
