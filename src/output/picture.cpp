// Finds the tiles of each walk once, however many levels the route takes it on.
#include "donut/output/picture.hpp"

#include "donut/contract/flood.hpp"
#include "donut/search/reach.hpp"

#include <fmt/format.h>

#include <map>

namespace donut {
namespace {

constexpr int stripe_length = 2;

/// `came_by` is scratch space, a byte for each tile.
void mark_walk(Picture& picture, Point from, Point to, std::uint8_t bands,
               std::vector<Direction>& came_by) {
    Grid dry = picture.maze.open;
    flood(dry, dry.tile(from), [&](const Arrival& arrival) {
        came_by[picture.slot(dry.point(arrival.tile))] = arrival.by;
        return dry.has(to);
    });
    picture.marks[picture.slot(to)].bands |= bands;
    for (Point at = to; at != from;) {
        const Direction way = came_by[picture.slot(at)];
        picture.marks[picture.slot(at)].exits |= static_cast<std::uint8_t>(exit_to(opposite(way)));
        at = step(at, way, -1);
        picture.marks[picture.slot(at)].exits |= static_cast<std::uint8_t>(exit_to(way));
        picture.marks[picture.slot(at)].bands |= bands;
    }
}

void mark_route(Picture& picture) {
    std::map<std::array<PortId, 2>, std::uint8_t> bands_of_walk;
    for_each_leg(picture.graph, picture.solution, [&](const Leg& leg) {
        if (leg.move == Move::walk && picture.only_level.value_or(leg.level) == leg.level) {
            bands_of_walk[{std::min(leg.from, leg.to), std::max(leg.from, leg.to)}] |=
                static_cast<std::uint8_t>(1U << picture.band_of(leg.level));
            picture.port_used[leg.from] = true;
            picture.port_used[leg.to] = true;
        }
    });
    std::vector<Direction> came_by(picture.marks.size());
    for (const auto& [ends, bands] : bands_of_walk) {
        mark_walk(picture, picture.maze.ports[ends[0]].at, picture.maze.ports[ends[1]].at, bands,
                  came_by);
    }
}

void mark_reachable(Picture& picture) {
    picture.port_used = reachable_ports(picture.graph, picture.solution.part);
    Grid dry = picture.maze.open;
    for (PortId port = 0; port < picture.graph.size(); ++port) {
        if (const Point at = picture.maze.ports[port].at; picture.port_used[port]) {
            picture.marks[picture.slot(at)].reached = true;
            flood(dry, dry.tile(at), [&](const Arrival& arrival) {
                picture.marks[picture.slot(dry.point(arrival.tile))].reached = true;
                return true;
            });
        }
    }
}

} // namespace

Picture::Picture(const Maze& drawn, const PortalGraph& contracted, const Solution& solved,
                 std::optional<int> level)
    : maze(drawn), graph(contracted), solution(solved), only_level(level),
      deepest(deepest_level(graph, solution)), marks(slot({0, maze.open.height})),
      port_used(graph.size()) {
    if (!solution.steps) {
        mark_reachable(*this);
    } else if (level && *level > deepest) {
        throw InputError(
            {fmt::format("the route never visits level {}; its deepest is {}", *level, deepest)});
    } else {
        mark_route(*this);
    }
}

std::string Picture::band_name(int band) const {
    const int first = band * levels_in_band();
    const int last = std::min(deepest, first + levels_in_band() - 1);
    return first == last ? std::to_string(first) : fmt::format("{}-{}", first, last);
}

const Colour& Picture::colour(int band) const {
    return band_colours[band * (band_colours.size() - 1) / std::max(1, band_count() - 1)];
}

int Picture::band_at(Point at) const {
    unsigned bands = mark(at).bands;
    for (int turn = (at.x + at.y) / stripe_length % std::popcount(bands); turn > 0; --turn) {
        bands &= bands - 1;
    }
    return std::countr_zero(bands);
}

std::vector<Slice> Picture::profile(int slices) const {
    std::vector<Slice> found{{0, 0, 0}};
    const double slices_per_step = slices / static_cast<double>(solution.steps.value_or(0) + 1);
    for_each_leg(graph, solution, [&](const Leg& leg) {
        const int before = found.back().last;
        found.resize(static_cast<std::size_t>(static_cast<double>(leg.total) * slices_per_step) + 1,
                     {before, before, before});
        Slice& slice = found.back();
        slice = {std::min(slice.shallowest, leg.level), std::max(slice.deepest, leg.level),
                 leg.level};
    });
    found.resize(slices, {0, 0, 0});
    return found;
}

std::string Picture::caption() const {
    const std::string summary = route_summary(graph, solution);
    if (!solution.steps) {
        return summary + "; marked is all that can be reached from AA";
    }
    return only_level ? fmt::format("{}; level {} alone is shown", summary, *only_level) : summary;
}

} // namespace donut
