// A libFuzzer target for the way from text to answer. Any text must give a message that is safe to
// print, or answers on which the quick and the plain algorithms agree.
#include "donut/output/messages.hpp"
#include "donut/solver/contract/contract.hpp"
#include "donut/solver/contract/flood.hpp"
#include "donut/solver/parse/parse.hpp"
#include "donut/solver/search/excursions.hpp"
#include "donut/solver/search/solve.hpp"

#include <cstdlib>

namespace {

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace donut;
    try {
        const Parsed parsed = parse(std::string(data, data + size));
        const PortalGraph graph = contract(parsed.maze);
        require(graph.walks == flood_from_each_port(parsed.maze.open, parsed.maze.ports).walks);
        const Answer flat = solve(find_chains(graph), Part::one).steps;
        if (!parsed.part2_error) {
            const Answer levelled = solve(find_chains(graph), Part::two).steps;
            require(levelled == solve_by_excursions(graph, Detail::route).steps);
            require(!levelled || (flat && *flat <= *levelled));
        }
    } catch (const InputError& refusal) {
        require(std::ranges::none_of(error_message("maze", refusal, {}), [](unsigned char c) {
            return (c < ' ' && c != '\n') || c == '\x7f';
        }));
    }
    return 0;
}
