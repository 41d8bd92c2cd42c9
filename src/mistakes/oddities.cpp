// Looks for each thing that solvers tend to assume away.
#include "donut/mistakes/oddities.hpp"

#include "donut/contract/dead_ends.hpp"
#include "donut/mistakes/depth_cap.hpp"
#include "donut/model/text.hpp"

#include <fmt/format.h>

namespace donut {
namespace {

/// The first two ports that are related in some way.
template <class Test>
std::optional<std::array<std::string_view, 2>> find_pair(const std::vector<Port>& ports,
                                                         Test related) {
    for (std::size_t first = 0; first < ports.size(); ++first) {
        for (std::size_t second = first + 1; second < ports.size(); ++second) {
            if (related(ports[first], ports[second])) {
                return std::array{ports[first].label.text(), ports[second].label.text()};
            }
        }
    }
    return std::nullopt;
}

bool are_mirrored(const Port& a, const Port& b) {
    const auto [first, second] = a.label.letters;
    return first != second && b.label.letters == std::array{second, first};
}

/// With no port to stop at, filling dead ends leaves only loops.
bool has_loops(const Grid& open) {
    return fill_dead_ends(open, Grid(open.width, open.height)).count() > 0;
}

} // namespace

std::vector<std::string> oddities(const Maze& maze, const PortalGraph& graph,
                                  const Solution& right) {
    std::vector<std::string> found;
    if (const auto pair = find_pair(maze.ports, are_mirrored)) {
        found.push_back(fmt::format(
            "{} and {} are different portals; read labels left to right and top to bottom.",
            (*pair)[0], (*pair)[1]));
    }
    if (const auto pair =
            find_pair(maze.ports, [](const Port& a, const Port& b) { return a.at == b.at; })) {
        found.push_back(fmt::format("{} and {} share one tile.", (*pair)[0], (*pair)[1]));
    }
    for (const PortId port : {start_port, goal_port}) {
        if (maze.ports[port].side == Side::inner) {
            found.push_back(fmt::format("{} is on the inner rim.", maze.ports[port].label.text()));
        }
    }
    if (has_loops(maze.open)) {
        found.emplace_back(
            "Its corridors have loops, so the first way found to a tile may not be the shortest.");
    }
    if (!right.steps) {
        found.emplace_back("It has no route; 'donut draw' shows how far one can get.");
    } else if (const int needed = levels_needed(graph, right); needed > 0) {
        found.push_back(fmt::format(
            "Its shortest route needs {} below level 0, so a tile is visited on many levels.",
            counted(needed, "level")));
    }
    return found;
}

} // namespace donut
