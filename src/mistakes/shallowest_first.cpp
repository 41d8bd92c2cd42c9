// A search space whose estimate makes a level outweigh any number of steps.
#include "donut/mistakes/shallowest_first.hpp"

namespace donut {
namespace {

/// This breaks A*'s contract on the estimate, which is just the mistake.
struct LevelFirstSpace {
    ReplaySpace ports;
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

std::vector<Prediction> shallowest_routes(Replayer& replayer) {
    const Answer right = replayer.maze.right.steps;
    // It ends at some route if there is one, and none is shorter than the shortest.
    if (!right || replayer.claimed.value_or(unreached) < right) {
        return {{right}};
    }
    const Rules rules = replayer.true_rules();
    std::vector<bool> taken;
    const LevelFirstSpace space{{replayer.maze.graph, rules}, taken};
    // Steps do not rise in this order, so the search cannot stop at the claimed answer.
    const Search search = replayer.search(space, std::nullopt);
    if (!search.goal) {
        return {{.answer = right, .gave_up_at = right}};
    }
    const int deepest = space.ports.level_of(taken.size() - 1);
    return {{search.answer()}, replayer.replay_with_limit(deepest)};
}

} // namespace donut
