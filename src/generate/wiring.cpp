// Draws wirings at random, and tries each on a graph whose walks are all one step long.
#include "donut/generate/wiring.hpp"

#include "donut/solver/search/solve.hpp"

namespace donut {
namespace {

constexpr int hubs = 2;
constexpr int portals_for_depth = 20;
constexpr int least_depth = 10;

Wiring draw_wiring(int portals, Random& random) {
    Wiring wiring{.regions = {{.outer = {start_port}}, {.outer = {goal_port}}}};
    if (portals < hubs) {
        wiring.regions = {{.outer = {start_port, goal_port}}};
    }
    const std::size_t hub_count = wiring.regions.size();
    const int chains = std::min(portals, std::clamp(portals / 3 + 1, 2, 5));
    // Cutting at random gives both long chains and short ones.
    std::vector<int> cuts{0, portals - chains};
    for (int cut = 1; cut < chains; ++cut) {
        cuts.push_back(random.below(portals - chains + 1));
    }
    std::ranges::sort(cuts);
    for (int chain = 0; chain < chains; ++chain) {
        const int from = random.below(hub_count);
        const int to = random.below(hub_count);
        wiring.add_chain(from, to, 1 + cuts[chain + 1] - cuts[chain]);
    }
    return wiring;
}

PortalGraph unit_graph(const Wiring& wiring) {
    std::vector<const Region*> region_of(wiring.ports);
    for (const Region& region : wiring.regions) {
        for (const auto* rim : {&region.outer, &region.inner}) {
            std::ranges::for_each(*rim, [&](PortId port) { region_of[port] = &region; });
        }
    }
    PortalGraph graph{std::vector<Port>(wiring.ports)};
    for (PortId from = 0; from < wiring.ports; ++from) {
        graph.ports[from].side = side_of(from);
        for (PortId to = 0; to < wiring.ports; ++to) {
            if (to != from && region_of[to] == region_of[from]) {
                graph.walks.push_back({to, 1});
            }
        }
        graph.offsets.push_back(graph.walks.size());
    }
    return graph;
}

} // namespace

void Wiring::add_chain(std::size_t from, std::size_t to, int length) {
    for (int left = length; left > 0; --left) {
        regions[from].inner.push_back(ports++);
        from = left == 1 ? to : regions.size();
        regions.resize(std::max(regions.size(), from + 1));
        regions[from].outer.push_back(ports++);
    }
}

int Wiring::spokes() const {
    int total = 0;
    for (const Region& region : regions) {
        total += region.spokes();
    }
    return total;
}

Wiring puzzle_wiring() {
    constexpr std::size_t start = 0;
    constexpr std::size_t goal = 1;
    constexpr std::size_t hub = 2;
    Wiring wiring{.regions = {{.outer = {start_port}}, {.outer = {goal_port}}, {}}};
    wiring.add_chain(start, hub, 3);
    wiring.add_chain(hub, start, 5);
    wiring.add_chain(goal, hub, 12);
    wiring.add_chain(hub, goal, 7);
    return wiring;
}

Wiring random_wiring(int portals, int spokes, Random& random) {
    for (;;) {
        Wiring wiring = draw_wiring(portals, random);
        const PortalGraph graph = unit_graph(wiring);
        // Ten levels are far inside that search's bound, so its answer is exact.
        const bool shallow =
            portals >= portals_for_depth && has_route_within(graph, least_depth - 1);
        if (wiring.spokes() <= spokes && !shallow && solve(find_chains(graph), Part::two).steps) {
            return wiring;
        }
    }
}

} // namespace donut
