// A search space that notes the level of each port as the search reaches it.
#include "donut/mistakes/seen_once.hpp"

namespace donut {
namespace {

struct Visited {
    Steps steps = unreached;
    int level = 0;
};

struct OnceSpace {
    const PortalGraph& graph;
    bool records_walks;
    std::vector<Visited>& visits;

    static State start() { return start_port; }
    bool is_goal(State state) const { return state == goal_port && visits[state].level == 0; }
    static Steps estimate(State /*state*/) { return 0; }

    template <class Visit>
    void for_each_move(State state, Visit visit) const {
        const auto here = static_cast<PortId>(state);
        const Visited from = visits[here];
        const auto arrive = [&](PortId port, Steps steps, int level) {
            if (level >= 0 && from.steps + steps < visits[port].steps) {
                visits[port] = {from.steps + steps, level};
                visit(port, steps);
            }
        };
        const auto jump_from = [&](PortId port, Steps walked) {
            if (is_portal(port)) {
                arrive(twin(port), walked + 1, from.level + descent(graph.ports[port].side));
            }
        };
        if (records_walks) {
            jump_from(here, 0);
        }
        for (const Walk& walk : graph.walks_from(here)) {
            if (records_walks || (walk.to == goal_port && from.level == 0)) {
                arrive(walk.to, walk.steps, from.level);
            } else {
                jump_from(walk.to, walk.steps);
            }
        }
    }
};

Prediction seen_once(Replayer& replayer, bool records_walks) {
    const PortalGraph& graph = replayer.maze.graph;
    std::vector<Visited> visits(graph.size());
    visits[start_port].steps = 0;
    const Search search =
        replayer.search(OnceSpace{graph, records_walks, visits}, replayer.claimed);
    return {search.answer(), search.gave_up_at};
}

} // namespace

std::vector<Prediction> landings_seen_once(Replayer& replayer) {
    return {seen_once(replayer, /*records_walks=*/false)};
}

std::vector<Prediction> ports_seen_once(Replayer& replayer) {
    return {seen_once(replayer, /*records_walks=*/true)};
}

} // namespace donut
