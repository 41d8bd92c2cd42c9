// Runs the search under a set of rules.
#include "donut/mistakes/replay.hpp"

namespace donut {

Rules true_rules(const PortalGraph& graph, Part part) {
    const bool levelled = part == Part::two;
    Rules rules{std::vector<std::optional<Jump>>(graph.size())};
    for (PortId port = first_portal_port; port < graph.size(); ++port) {
        rules.jumps[port] = {twin(port), levelled ? descent(graph.ports[port].side) : 0};
    }
    return rules;
}

Prediction Replayer::replay(const Rules& rules) {
    const Search found = search(ReplaySpace{maze.graph, rules}, claimed);
    return {found.answer(), found.gave_up_at, found.moves};
}

Prediction Replayer::replay_with_limit(int limit) {
    Rules rules = true_rules();
    rules.deepest = limit;
    return replay(rules);
}

bool Replayer::is_endless(const Prediction& prediction) {
    if (!prediction.gave_up_at) {
        return false;
    }
    if (!by_true_rules) {
        by_true_rules = replay(true_rules());
    }
    return !by_true_rules->gave_up_at && prediction.moves > 4 * by_true_rules->moves;
}

} // namespace donut
