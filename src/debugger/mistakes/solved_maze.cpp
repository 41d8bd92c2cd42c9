// Solves the other part too, and works out the two facts that need a search.
#include "donut/debugger/mistakes/solved_maze.hpp"

#include "donut/solver/contract/prune.hpp"
#include "donut/solver/search/solve.hpp"

namespace donut {

SolvedMaze study(const Solved& solved) {
    const Grid& open = solved.parsed.maze.open;
    SolvedMaze maze{solved.graph, solved.solutions.front(), open.width, open.height};
    if (!solved.parsed.part2_error) {
        const Part other = maze.right.part == Part::one ? Part::two : Part::one;
        maze.other_part.emplace(solve(find_chains(maze.graph), other).steps);
    }
    // With no port to stop at, filling dead ends leaves only loops.
    maze.has_loop = fill_dead_ends(open, Grid(open.width, open.height)).count() > 0;
    maze.has_shallower_route = maze.depth() > 0 && has_route_within(maze.graph, maze.depth() - 1);
    return maze;
}

SolvedMaze study(const std::string& text, Part part) {
    return study(solve_text(text, std::array{part}, Detail::route));
}

} // namespace donut
