// Picks the search for each part, and turns its states back into jumps.
#include "donut/search/solve.hpp"

#include "donut/search/excursions.hpp"
#include "donut/search/spaces.hpp"

namespace donut {
namespace {

/// A real input takes a few thousand moves. This is 12 MiB of table.
constexpr Budget level_budget{.states = 1U << 20U, .moves = 1U << 22U};

template <SearchSpace Space>
Solution to_solution(const PortalGraph& graph, Part part, const Space& space, const Search& search,
                     Detail detail) {
    Solution solution{
        .part = part, .steps = search.answer(), .states_searched = search.states_searched};
    if (search.goal && detail == Detail::route) {
        for (const State state : search.way_to(*search.goal)) {
            append_jumps(graph, space.chains.ports[space.stop_of(state)], solution.jumps);
        }
    }
    return solution;
}

} // namespace

std::optional<Solution> solve_by_levels(const PortalGraph& graph, Budget budget, Detail detail) {
    const Chains chains =
        detail == Detail::route ? find_chains(graph) : join_forced(find_chains(graph));
    const LevelledSpace space{chains};
    const Search search = a_star(space, budget);
    if (search.gave_up_at) {
        return std::nullopt;
    }
    return to_solution(graph, Part::two, space, search, detail);
}

Solution solve(const PortalGraph& graph, Part part, Detail detail) {
    if (part == Part::one) {
        const Chains chains = find_chains(graph);
        const FlatSpace space{chains};
        return to_solution(graph, part, space, a_star(space), detail);
    }
    std::optional<Solution> quick = solve_by_levels(graph, level_budget, detail);
    return quick ? std::move(*quick) : solve_by_excursions(graph, detail);
}

} // namespace donut
