// Binary searches over the limits from 0 to the depth of a shortest route.
#include "donut/mistakes/depth_cap.hpp"

#include <ranges>

namespace donut {

std::vector<Prediction> limits_that_give(Replayer& replayer) {
    const Answer right = replayer.maze.right.steps;
    const Answer claimed = replayer.claimed;
    const Steps steps = claimed.value_or(unreached);
    if (steps < right.value_or(unreached)) {
        return {};
    }
    const int depth = replayer.maze.depth();
    int too_costly = any_depth; // The lowest limit whose replay gave up.
    // The lowest limit from `low` on under which some route takes at most so many steps.
    const auto lowest_within = [&](Steps most, int low) {
        const auto limits = std::views::iota(low, std::max(low, std::min(depth, too_costly)));
        const auto found = std::ranges::partition_point(limits, [&](int limit) {
            const Prediction prediction = replayer.replay_with_limit(limit);
            too_costly = prediction.gave_up_at ? limit : too_costly;
            return !prediction.gave_up_at && prediction.answer.value_or(unreached) > most;
        });
        return low + static_cast<int>(found - limits.begin());
    };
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

} // namespace donut
