// Collects, for each state, the steps that are left on each way to ZZ with no jump to spare.
#include "donut/mistakes/fewest_jumps.hpp"

#include <functional>
#include <set>
#include <unordered_map>

namespace donut {

std::vector<Prediction> fewest_jump_lengths(Replayer& replayer) {
    Rules rules = replayer.true_rules();
    rules.walks_count = false;
    const ReplaySpace space{replayer.maze.graph, rules};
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

} // namespace donut
