// Part 2 under a limit on the level, and by that the shallowest of equally short routes.
//
// A deep maze could take long, so the work is bounded, and past the bound no route is found.
#include "donut/solver/search/solve.hpp"

#include "donut/solver/search/plain.hpp"

#include <ranges>

namespace donut {
namespace {

constexpr std::size_t most_states = 1U << 21U;
constexpr std::size_t most_moves = 3'000'000;

} // namespace

Rules true_rules(const PortalGraph& graph, Part part, int deepest) {
    Rules rules{.jumps = std::vector<std::optional<Jump>>(graph.size()), .deepest = deepest};
    for (PortId port = first_portal_port; port < graph.size(); ++port) {
        rules.jumps[port] = {twin(port), part == Part::two ? descent(graph.ports[port].side) : 0};
    }
    return rules;
}

bool has_route_within(const PortalGraph& graph, int limit) {
    const Rules rules = true_rules(graph, Part::two, limit);
    return a_star(PlainSpace{graph, rules}, {most_states, most_moves}).goal.has_value();
}

Solution shallowest(const PortalGraph& graph, Solution solution) {
    const Steps steps = solution.steps.value_or(0);
    std::size_t moves_left = most_moves;
    // Keeps each route that it finds, so the last is the shallowest.
    const auto is_too_low = [&](int limit) {
        const Rules rules = true_rules(graph, Part::two, limit);
        const PlainSpace space{graph, rules};
        const Search search = a_star(space, {most_states, moves_left / 8, steps});
        moves_left -= std::min(moves_left, search.moves);
        if (search.answer() != steps) {
            // Where the work ran out, a higher limit would cost more still.
            const bool ran_out = search.gave_up_at && search.gave_up_at <= steps;
            return !ran_out;
        }
        solution.jumps = space.jumps_along(search.way_to(goal_port));
        return false;
    };
    const auto limits = std::views::iota(0, deepest_level(graph, solution));
    std::ignore = std::ranges::partition_point(limits, is_too_low);
    return solution;
}

} // namespace donut
