// Binary searches over the limits from 0 to the depth of a shortest route.
#include "donut/mistakes/depth_cap.hpp"

#include "donut/model/text.hpp"

#include <fmt/format.h>

namespace donut {
namespace {

/// The lowest limit under which the replay passes the test, or `end` if none below it does.
template <class Test>
int lowest_limit(const PortalGraph& graph, int end, Test test) {
    int low = 0;
    while (low < end) {
        const int middle = low + (end - low) / 2;
        if (test(replay_with_limit(graph, middle))) {
            end = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

} // namespace

int levels_needed(const PortalGraph& graph, const Solution& right) {
    return lowest_limit(graph, deepest_level(graph, right),
                        [&](const Reading& reading) { return reading.answer == right.steps; });
}

std::vector<Reading> limits_that_give(const PortalGraph& graph, const Solution& right,
                                      Answer claimed) {
    const Steps steps = claimed.value_or(unreached);
    if (steps <= right.steps.value_or(unreached)) {
        return {};
    }
    const int needed = levels_needed(graph, right);
    const auto lowest_below = [&](Steps bound) {
        return lowest_limit(graph, needed, [&](const Reading& reading) {
            return reading.gave_up_at || reading.answer.value_or(unreached) < bound;
        });
    };
    const int first = claimed ? lowest_below(steps + 1) : 0;
    const int end = lowest_below(steps);
    const bool cut_off = end < needed && replay_with_limit(graph, end).gave_up_at;
    if (first == end) {
        return cut_off ? std::vector<Reading>{{std::nullopt, right.steps}} : std::vector<Reading>{};
    }
    const std::string limits =
        first + 1 == end ? fmt::format("{}", first) : fmt::format("{} to {}", first, end - 1);
    return {
        {.answer = claimed,
         .detail = fmt::format("a limit of {}{} gives it, and this maze needs {}{} below level 0",
                               limits, cut_off ? " or perhaps more" : "", cut_off ? "up to " : "",
                               counted(needed, "level"))}};
}

} // namespace donut
