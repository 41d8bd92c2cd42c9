// Runs the search under a set of rules.
#include "donut/debugger/mistakes/replay.hpp"

namespace donut {

Prediction Replayer::replay(const Rules& rules) {
    const Search found = search(PlainSpace{maze.graph, rules}, claimed);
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
