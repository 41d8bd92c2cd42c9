// The three stages, in order.
#include "donut/solver/solver.hpp"

#include "donut/solver/contract/contract.hpp"
#include "donut/solver/search/solve.hpp"

namespace donut {

Solved solve_text(std::string text, std::span<const Part> parts, Detail detail,
                  const StageEnded& ended) {
    Solved solved{parse(std::move(text))};
    ended("parse");

    solved.graph = contract(solved.parsed.maze);
    const Chains chains = find_chains(solved.graph);
    ended("contract");

    for (const Part part : parts) {
        if (part == Part::two && solved.parsed.part2_error) {
            solved.refusal = solved.parsed.part2_error;
            break;
        }
        Solution found = solve(chains, part, detail);
        solved.solutions.push_back(detail == Detail::route ? shallowest(solved.graph, found)
                                                           : std::move(found));
        ended(part == Part::one ? "part 1" : "part 2");
    }
    return solved;
}

} // namespace donut
