// Solves the other part too, and works out the two facts that need a search.
#include "donut/debugger/mistakes/solved_maze.hpp"

#include "donut/solver/contract/contract.hpp"
#include "donut/solver/contract/prune.hpp"
#include "donut/solver/search/solve.hpp"

namespace donut {

SolvedMaze study(const Parsed& parsed, PortalGraph graph, Solution right) {
    std::optional<Answer> other;
    if (!parsed.part2_error) {
        other.emplace(
            solve(find_chains(graph), right.part == Part::one ? Part::two : Part::one).steps);
    }
    const Grid& open = parsed.maze.open;
    // With no port to stop at, filling dead ends leaves only loops.
    const bool has_loop = fill_dead_ends(open, Grid(open.width, open.height)).count() > 0;
    const int depth = deepest_level(graph, right);
    const bool has_shallower_route = depth > 0 && has_route_within(graph, depth - 1);
    return {std::move(graph), std::move(right),   other, open.width, open.height,
            has_loop,         has_shallower_route};
}

SolvedMaze study(const std::string& text, Part part) {
    const Parsed parsed = parse(text);
    const PortalGraph graph = contract(parsed.maze);
    return study(parsed, graph, shallowest(graph, solve(find_chains(graph), part, Detail::route)));
}

} // namespace donut
