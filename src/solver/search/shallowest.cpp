// Part 2 under a limit on the level, and by that the shallowest of equally short routes.
//
// A deep maze could take long, so the work is bounded, and past the bound no route is found.
#include "donut/solver/search/solve.hpp"

namespace donut {
namespace {

constexpr std::size_t most_states = 1U << 21U;
constexpr std::size_t most_moves = 3'000'000;

/// Chains do not know how deep they go on the way, so here a move is one walk and its jump. A state
/// is a level, and the port that the last jump landed on.
struct LimitedSpace {
    const PortalGraph& graph;
    int deepest;

    static State start() { return start_port; }
    static bool is_goal(State state) { return state == goal_port; }
    static Steps estimate(State /*state*/) { return 0; }

    PortId port_of(State state) const { return static_cast<PortId>(state % graph.size()); }

    std::vector<PortId> jumps_to_goal(const Search& search) const {
        std::vector<PortId> jumps;
        for (const State landing : search.way_to(goal_port)) {
            jumps.push_back(twin(port_of(landing)));
        }
        return jumps;
    }

    template <class Visit>
    void for_each_move(State state, Visit visit) const {
        const auto level = static_cast<int>(state / graph.size());
        for (const Walk& walk : graph.walks_from(port_of(state))) {
            const int next = level + descent(graph.ports[walk.to].side);
            if (walk.to == goal_port && level == 0) {
                visit(goal_port, walk.steps);
            } else if (is_portal(walk.to) && Span{0, deepest}.holds(next)) {
                visit(next * State{graph.size()} + twin(walk.to), walk.steps + 1);
            }
        }
    }
};

} // namespace

bool has_route_within(const PortalGraph& graph, int limit) {
    return a_star(LimitedSpace{graph, limit}, {most_states, most_moves}).goal.has_value();
}

Solution shallowest(const PortalGraph& graph, Solution solution) {
    const Steps steps = solution.steps.value_or(0);
    std::size_t moves_left = most_moves;
    // A binary search for the lowest limit that still allows a route of this length.
    int low = 0;
    int high = deepest_level(graph, solution);
    while (low < high) {
        const LimitedSpace space{graph, low + (high - low) / 2};
        const Search search = a_star(space, {most_states, moves_left / 8, steps});
        moves_left -= std::min(moves_left, search.moves);
        const bool ran_out_of_work = search.gave_up_at && search.gave_up_at <= steps;
        if (search.answer() == steps) {
            solution.jumps = space.jumps_to_goal(search);
            high = space.deepest;
        } else if (ran_out_of_work) {
            high = space.deepest; // A higher limit would cost more still.
        } else {
            low = space.deepest + 1;
        }
    }
    return solution;
}

} // namespace donut
