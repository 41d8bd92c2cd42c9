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

} // namespace

std::vector<Reading> seen_once(Replayer& replayer) {
    std::vector<Reading> readings;
    for (const int variant : {0, 1}) {
        std::vector<Visited> visits(replayer.graph.size());
        visits[start_port].steps = 0;
        const Search search = replayer.search(OnceSpace{replayer.graph, variant == 1, visits});
        readings.push_back({search.answer(), {variant, variant}, search.gave_up_at});
    }
    return readings;
}

} // namespace donut
