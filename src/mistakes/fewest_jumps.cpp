// Collects, for each state, the steps that are left on each way to ZZ with no jump to spare.
#include "donut/mistakes/fewest_jumps.hpp"

#include <functional>
#include <set>
#include <unordered_map>

namespace donut {

std::vector<Reading> fewest_jump_lengths(const PortalGraph& graph, Part part) {
    constexpr std::size_t length_budget = 1U << 21U;
    Rules rules = true_rules(graph, part);
    rules.walks_count = false;
    const Search jumps = search_under(graph, rules);
    const Answer fewest = jumps.answer();
    if (!fewest) {
        return {{std::nullopt, jumps.gave_up_at}};
    }
    std::vector<State> states;
    for (State state = 0; state < jumps.steps.size(); ++state) {
        if (jumps.steps[state] <= *fewest && state != goal_port) {
            states.push_back(state);
        }
    }
    std::ranges::sort(states, std::greater{}, [&](State state) { return jumps.steps[state]; });

    std::unordered_map<State, std::set<Steps>> left{{goal_port, {0}}};
    std::size_t work = 0;
    for (const State state : states) {
        ReplaySpace{graph, rules}.for_each_walk(state, [&](State next, Steps walked) {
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
    std::vector<Reading> readings;
    for (const Steps length : left[start_port]) {
        readings.push_back({length, work > length_budget ? fewest : std::nullopt});
    }
    return readings;
}

} // namespace donut
