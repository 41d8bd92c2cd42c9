// Picks the search for each part, and turns its states back into jumps.
#include "donut/solver/search/solve.hpp"

#include "donut/solver/search/excursions.hpp"
#include "donut/solver/search/spaces.hpp"

namespace donut {
namespace {

/// About what excursions would cost in its place, and at most 12 MiB of table.
Budget level_budget(const PortalGraph& graph) {
    const std::size_t moves = std::size_t{2} * graph.size() * (graph.size() + graph.walks.size());
    return {.states = std::min<std::size_t>(moves, 1U << 20U),
            .moves = std::min<std::size_t>(moves, 1U << 22U)};
}

template <SearchSpace Space>
Solution to_solution(Part part, const Space& space, const Search& search, Detail detail) {
    Solution solution{
        .part = part, .steps = search.answer(), .states_searched = search.states_searched};
    if (search.goal && detail == Detail::route) {
        for (const State state : search.way_to(*search.goal)) {
            append_jumps(space.chains.graph, space.chains.ports[space.stop_of(state)],
                         solution.jumps);
        }
    }
    return solution;
}

} // namespace

std::optional<Solution> solve_by_levels(const Chains& chains, Budget budget, Detail detail) {
    const Chains searched = detail == Detail::route ? chains : join_forced(chains);
    const LevelledSpace space{searched};
    const Search search = a_star(space, budget);
    return search.gave_up_at ? std::nullopt
                             : std::optional(to_solution(Part::two, space, search, detail));
}

Solution solve(const Chains& chains, Part part, Detail detail) {
    if (part == Part::one) {
        const FlatSpace space{chains};
        return to_solution(part, space, a_star(space), detail);
    }
    std::optional<Solution> quick = solve_by_levels(chains, level_budget(chains.graph), detail);
    return quick ? std::move(*quick) : solve_by_excursions(chains.graph, detail);
}

} // namespace donut
