// Runs the search under a set of rules.
#include "donut/mistakes/replay.hpp"

namespace donut {

Rules true_rules(const PortalGraph& graph, Part part) {
    Rules rules;
    for (const Port& port : graph.ports) {
        rules.descents.push_back(part == Part::two ? descent(port.side) : 0);
    }
    return rules;
}

Search search_under(const PortalGraph& graph, const Rules& rules) {
    // For a real input, that is over 18,000 levels.
    return a_star(ReplaySpace{graph, rules}, {.states = 1U << 21U, .moves = 1U << 25U});
}

Reading replay(const PortalGraph& graph, const Rules& rules) {
    const Search search = search_under(graph, rules);
    return {search.answer(), search.gave_up_at};
}

Reading replay_with_limit(const PortalGraph& graph, int limit) {
    Rules rules = true_rules(graph, Part::two);
    rules.deepest = limit;
    return replay(graph, rules);
}

} // namespace donut
