// Runs the search under a set of rules.
#include "donut/mistakes/replay.hpp"

namespace donut {

Rules Replayer::true_rules() const {
    Rules rules{std::vector<std::optional<Jump>>(graph.size())};
    for (PortId port = first_portal_port; port < graph.size(); ++port) {
        rules.jumps[port] = {twin(port), part == Part::two ? descent(graph.ports[port].side) : 0};
    }
    return rules;
}

Reading Replayer::replay(const Rules& rules, int variant) {
    const Search found = search(ReplaySpace{graph, rules});
    return {found.answer(), {variant, variant}, found.gave_up_at, found.moves};
}

Reading Replayer::replay_with_limit(int limit) {
    Rules rules = true_rules();
    rules.deepest = limit;
    return replay(rules, limit);
}

bool Replayer::is_endless(const Reading& reading) {
    if (!reading.gave_up_at) {
        return false;
    }
    if (!by_true_rules) {
        by_true_rules = replay(true_rules());
    }
    return !by_true_rules->gave_up_at && reading.moves > 4 * by_true_rules->moves;
}

} // namespace donut
