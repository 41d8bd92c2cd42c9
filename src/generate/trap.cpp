// Draws small mazes until the mistake shows on one. A limit on the level needs a maze built for it.
#include "donut/generate/trap.hpp"

#include "donut/contract/contract.hpp"
#include "donut/generate/carve.hpp"
#include "donut/generate/generate.hpp"
#include "donut/parse/parse.hpp"
#include "donut/search/solve.hpp"

namespace donut {
namespace {

/// Two cycles of q + 1 and q portals, with AA one level above the first. To end on level 0, a route
/// goes q - 1 times down one and q times up the other: q² levels, with only 4q + 6 ports. Going
/// back and forth between the cycles would be shallower, so they lie a long walk apart.
std::string deep_maze(Random& random) {
    constexpr Ring ring{45, Ring::thinnest};
    constexpr int q = 6;
    constexpr int start = 0;
    constexpr int hub = 1;
    Wiring wiring{.regions = {{.outer = {start_port}}, {}}};
    wiring.add_chain(start, hub, 1);
    wiring.add_chain(hub, hub, q + 1);
    const Region near_end = wiring.regions[hub];
    wiring.add_chain(hub, hub, q);
    wiring.regions[hub].outer.push_back(goal_port);

    // The hub goes around the ring, from one end of the row of other regions to the other.
    Layout layout(ring, wiring);
    const int others = static_cast<int>(wiring.regions.size()) - 1;
    layout.place(wiring, hub, others, ring.spokes() - others, random);
    for (int spoke = 0; spoke < others; ++spoke) {
        layout.place(wiring, spoke == 0 ? start : spoke + 1, spoke, 1, random);
    }
    const auto move_to_ends = [&](const std::vector<PortId>& rim, std::size_t near) {
        for (std::size_t i = 0; i < rim.size(); ++i) {
            layout.spoke_of_port[rim[i]] =
                static_cast<int>(i < near ? ring.spokes() - 1 - i : others + i - near);
        }
    };
    move_to_ends(wiring.regions[hub].outer, near_end.outer.size());
    move_to_ends(wiring.regions[hub].inner, near_end.inner.size());
    return carve(layout, 0, random);
}

Sprung spring(const Mistake& mistake, const PortalGraph& graph, Part part) {
    const Solution right = solve(graph, part, Detail::route);
    const std::vector<Reading> readings =
        mistake.trap == Trap::constructed
            ? std::vector{replay_with_limit(graph, static_cast<int>(graph.size()))}
            : mistake.readings({graph, right, std::nullopt, std::nullopt});
    Sprung sprung{part, right.steps, {}};
    for (const Reading& reading : readings) {
        if (std::ranges::find(sprung.wrong, reading.answer) == sprung.wrong.end()) {
            sprung.wrong.push_back(reading.answer);
        }
    }
    return sprung;
}

/// Every variant of the mistake is wrong, and one at least gives a number.
bool is_clear(const Sprung& sprung) {
    return std::ranges::count(sprung.wrong, sprung.right) == 0 &&
           sprung.wrong != std::vector<Answer>{std::nullopt};
}

} // namespace

TrapMaze generate_trap(const Mistake& mistake, std::uint64_t seed) {
    constexpr Request small{.size = 45, .portals = 10};
    Random random(seed);
    for (;;) {
        TrapMaze trap{mistake.trap == Trap::constructed ? deep_maze(random)
                                                        : generate(small, random.below(1U << 30U)),
                      {}};
        const PortalGraph graph = contract(parse(trap.text).maze);
        bool springs = true;
        for (const Part part : {Part::one, Part::two}) {
            if (part >= mistake.first_part && springs) {
                trap.parts.push_back(spring(mistake, graph, part));
                springs = is_clear(trap.parts.back());
            }
        }
        if (springs) {
            return trap;
        }
    }
}

} // namespace donut
