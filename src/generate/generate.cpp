// Checks the request, picks the ring, and has the solver confirm the result.
#include "donut/generate/generate.hpp"

#include "donut/generate/ring.hpp"
#include "donut/solver/contract/contract.hpp"
#include "donut/solver/model/text.hpp"
#include "donut/solver/parse/parse.hpp"
#include "donut/solver/search/solve.hpp"

#include <fmt/format.h>

namespace donut {
namespace {

constexpr int usual_size = 121;
constexpr int usual_portals = 27;
constexpr int largest_size = 16383;
static_assert(std::size_t{largest_size} * (largest_size + 1) <= max_input_bytes);

Ring ring_for(std::optional<int> asked_size, int portals) {
    if (portals > max_portals) {
        throw InputError({fmt::format("two letters can label at most {} portals", max_portals)});
    }
    if (asked_size > largest_size) {
        throw InputError(
            {fmt::format("the largest maze within the input limit of {} MiB has --size {}",
                         max_input_bytes >> 20U, largest_size)});
    }
    const int outer_ports = portals + 2;
    Ring smallest{1, 1, Ring::thinnest};
    while (smallest.spokes() < outer_ports) {
        smallest.height = smallest.width += 2;
    }
    const int size =
        asked_size.value_or(smallest.width <= usual_size ? usual_size : 2 * smallest.width) | 1;
    if (size < smallest.width) {
        throw InputError({fmt::format("a maze with {} needs --size {} or more",
                                      counted(portals, "portal"), smallest.width)});
    }
    // A thinner ring has a larger hole, and so more spokes. With two to a port, corridors can wind.
    Ring ring{size, size, size / 4 | 1};
    while (ring.thickness > Ring::thinnest && ring.spokes() < 2 * outer_ports) {
        ring.thickness -= 2;
    }
    return ring;
}

} // namespace

std::string generate(const Request& request, std::uint64_t seed) {
    const int portals = request.portals.value_or(usual_portals);
    const Ring ring = ring_for(request.size, portals);
    Random random(seed);
    for (;;) {
        const Wiring wiring = random_wiring(portals, ring.spokes(), random);
        std::string text =
            carve(random_layout(ring, wiring, random), request.loops.value_or(0), random);
        const PortalGraph graph = contract(parse(text).maze);
        if (const Chains chains = find_chains(graph);
            solve(chains, Part::one).steps && solve(chains, Part::two).steps) {
            return text;
        }
    }
}

std::string generate_puzzle(std::uint64_t seed) {
    constexpr Span side{105, 135}; // With the labels.
    Random random(seed);
    const int width = side.first + 2 * random.below(side.size() / 2 + 1);
    const int height = std::clamp(width - 8 + 2 * random.below(9), side.first, side.last);
    const int thickness = ((std::min(width, height) - 4) / 4 | 1) + 2 * random.below(2);
    for (;;) {
        std::string text =
            carve(random_layout({width, height, thickness}, puzzle_wiring(), random), 0, random);
        // Now and then the corridors favour a far deeper route, which no real input does.
        const PortalGraph graph = contract(parse(text).maze);
        const Solution route = solve(find_chains(graph), Part::two, Detail::route);
        if (deepest_level(graph, shallowest(graph, route)) == puzzle_depth) {
            return text;
        }
    }
}

} // namespace donut
