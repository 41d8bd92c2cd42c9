// Binary searches over the limits from 0 to the depth of a shortest route.
#include "donut/mistakes/depth_cap.hpp"

namespace donut {
namespace {

/// The lowest limit from `low` on that passes the test, or `end` if none below it does.
template <class Test>
int lowest_limit(int low, int end, Test test) {
    while (low < end) {
        const int middle = low + (end - low) / 2;
        if (test(middle)) {
            end = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

} // namespace

Solution shallowest(const PortalGraph& graph, Solution solution) {
    Replayer replayer{graph, Part::two, solution.steps, large_budget / 4};
    Rules rules = replayer.true_rules();
    const ReplaySpace space{graph, rules};
    lowest_limit(0, deepest_level(graph, solution), [&](int limit) {
        rules.deepest = limit;
        const Search search = replayer.search(space);
        if (search.answer() == solution.steps) {
            solution.jumps.clear();
            for (const State state : search.way_to(goal_port)) {
                solution.jumps.push_back(twin(space.port_of(state)));
            }
        }
        // A higher limit would cost more still, so giving up sends the search lower too.
        return search.answer() == solution.steps || search.gave_up_at;
    });
    return solution;
}

std::vector<Reading> limits_that_give(const Solution& right, Replayer& replayer) {
    const Answer claimed = replayer.claimed;
    const Steps steps = claimed.value_or(unreached);
    if (steps < right.steps.value_or(unreached)) {
        return {};
    }
    const int depth = deepest_level(replayer.graph, right);
    int settled_below = any_depth;
    const auto lowest_within = [&](Steps most, int low) {
        return lowest_limit(low, std::min(depth, settled_below), [&](int limit) {
            const Reading reading = replayer.replay_with_limit(limit);
            settled_below = reading.gave_up_at ? limit : settled_below;
            return reading.gave_up_at || reading.answer.value_or(unreached) <= most;
        });
    };
    const int first = claimed ? lowest_within(steps, 0) : 0;
    const int end = claimed == right.steps ? any_depth : lowest_within(steps - 1, first);
    if (first < std::min(end, settled_below)) {
        return {{claimed, {first, end - 1}}};
    }
    return first == settled_below ? std::vector<Reading>{{.answer = {}, .gave_up_at = right.steps}}
                                  : std::vector<Reading>{};
}

} // namespace donut
