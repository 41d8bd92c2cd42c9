// Solves the other part too, and looks for oddities.
#include "donut/mistakes/solved_maze.hpp"

#include "donut/contract/contract.hpp"
#include "donut/search/solve.hpp"

namespace donut {

SolvedMaze study(const Parsed& parsed, PortalGraph graph, Solution right) {
    std::optional<Answer> other;
    if (!parsed.part2_error) {
        other.emplace(
            solve(find_chains(graph), right.part == Part::one ? Part::two : Part::one).steps);
    }
    Oddities oddities = oddities_of(parsed.maze, graph, right);
    return {std::move(graph),    std::move(right),       other,
            std::move(oddities), parsed.maze.open.width, parsed.maze.open.height};
}

SolvedMaze study(const std::string& text, Part part) {
    const Parsed parsed = parse(text);
    const PortalGraph graph = contract(parsed.maze);
    return study(parsed, graph, shallowest(graph, solve(find_chains(graph), part, Detail::route)));
}

} // namespace donut
