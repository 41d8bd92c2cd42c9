// A depth-first search over ports. In part 2, every jump up ends an excursion, so walks, jumps down
// and excursions reach all there is to reach without counting levels.
#include "donut/search/reach.hpp"

#include "donut/search/excursions.hpp"

namespace donut {

std::vector<bool> reachable_ports(const PortalGraph& graph, Part part) {
    auto onward =
        part == Part::two ? excursion_ends(graph) : std::vector<std::vector<PortId>>(graph.size());
    std::vector<bool> reached(graph.size());
    std::vector<PortId> pending;
    const auto reach = [&](PortId port) {
        if (!reached[port]) {
            reached[port] = true;
            pending.push_back(port);
        }
    };
    for (reach(start_port); !pending.empty();) {
        const PortId port = pending.back();
        pending.pop_back();
        for (const Walk& walk : graph.walks_from(port)) {
            reach(walk.to);
        }
        std::ranges::for_each(onward[port], reach);
        if (is_portal(port) && (part == Part::one || graph.ports[port].side == Side::inner)) {
            reach(twin(port));
        }
    }
    return reached;
}

} // namespace donut
