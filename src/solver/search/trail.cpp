// Floods the tiles of each walk once, however many levels the route takes it on.
#include "donut/solver/search/trail.hpp"

#include "donut/solver/contract/flood.hpp"
#include "donut/solver/search/excursions.hpp"

#include <map>

namespace donut {
namespace {

/// `came_by` is scratch space, a byte for each tile.
void mark_walk(Trail& trail, Grid dry, Point from, Point to, unsigned bands,
               std::vector<Direction>& came_by) {
    const auto mark = [&](Point at, Exits exits) {
        trail.marks[trail.slot(at)].exits |= static_cast<std::uint8_t>(exits);
        trail.marks[trail.slot(at)].bands |= static_cast<std::uint8_t>(bands);
    };
    flood(dry, dry.tile(from), [&](const Arrival& arrival) {
        came_by[trail.slot(dry.point(arrival.tile))] = arrival.by;
        return dry.has(to);
    });
    mark(to, 0);
    for (Point at = to; at != from;) {
        const Direction way = came_by[trail.slot(at)];
        mark(at, exit_to(opposite(way)));
        at = step(at, way, -1);
        mark(at, exit_to(way));
    }
}

/// In part 2, every jump up ends an excursion, so walks, jumps down and excursions reach all there
/// is to reach without counting levels.
void mark_reachable(Trail& trail, Grid dry, const PortalGraph& graph, Part part) {
    const auto excursions = part == Part::two ? all_excursions(graph)
                                              : std::vector<std::vector<Excursion>>(graph.size());
    for (std::vector pending{start_port}; !pending.empty();) {
        const PortId id = pending.back();
        pending.pop_back();
        if (trail.port_used[id]) {
            continue;
        }
        const Port& port = graph.ports[id];
        trail.port_used[id] = true;
        trail.marks[trail.slot(port.at)].reached = true;
        flood(dry, dry.tile(port.at), [&](const Arrival& arrival) {
            trail.marks[trail.slot(dry.point(arrival.tile))].reached = true;
            return true;
        });
        std::ranges::transform(graph.walks_from(id), std::back_inserter(pending), &Walk::to);
        std::ranges::transform(excursions[id], std::back_inserter(pending), &Excursion::to);
        if (is_portal(id) && (part == Part::one || port.side == Side::inner)) {
            pending.push_back(twin(id));
        }
    }
}

} // namespace

Trail find_trail(const Maze& maze, const PortalGraph& graph, const Solution& solution,
                 const std::function<unsigned(int)>& band_bit) {
    Trail trail{maze.open.width, {}, std::vector<bool>(graph.size())};
    trail.marks.resize(trail.slot({0, maze.open.height}));
    if (!solution.steps) {
        mark_reachable(trail, maze.open, graph, solution.part);
    }
    std::map<std::array<PortId, 2>, unsigned> bands_of_walk;
    for_each_leg(graph, solution, [&](const Leg& leg) {
        if (leg.move == Move::walk && band_bit(leg.level) != 0) {
            bands_of_walk[{std::min(leg.from, leg.to), std::max(leg.from, leg.to)}] |=
                band_bit(leg.level);
            trail.port_used[leg.from] = true;
            trail.port_used[leg.to] = true;
        }
    });
    std::vector<Direction> came_by(trail.marks.size());
    for (const auto& [ends, bands] : bands_of_walk) {
        mark_walk(trail, maze.open, maze.ports[ends[0]].at, maze.ports[ends[1]].at, bands, came_by);
    }
    return trail;
}

} // namespace donut
