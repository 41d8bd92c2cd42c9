// Looks for each oddity.
#include "donut/mistakes/oddities.hpp"

#include "donut/contract/dead_ends.hpp"

namespace donut {
namespace {

/// The first two ports that are related in some way.
template <class Test>
std::optional<LabelPair> find_pair(const std::vector<Port>& ports, Test related) {
    for (std::size_t first = 0; first < ports.size(); ++first) {
        for (std::size_t second = first + 1; second < ports.size(); ++second) {
            if (related(ports[first], ports[second])) {
                return LabelPair{ports[first].label, ports[second].label};
            }
        }
    }
    return std::nullopt;
}

bool are_mirrored(const Port& a, const Port& b) {
    const auto [first, second] = a.label.letters;
    return first != second && b.label.letters == std::array{second, first};
}

} // namespace

bool Oddities::are_among(const Oddities& other) const {
    return (!mirrored || other.mirrored) && (!on_one_tile || other.on_one_tile) &&
           (!loops || other.loops) && (!oblong || other.oblong) &&
           (!portal_with_a_or_z || other.portal_with_a_or_z) &&
           (!port_at_middle || other.port_at_middle);
}

Oddities oddities_of(const Maze& maze) {
    const Grid& open = maze.open;
    Oddities found{.mirrored = find_pair(maze.ports, are_mirrored),
                   .on_one_tile = find_pair(
                       maze.ports, [](const Port& a, const Port& b) { return a.at == b.at; }),
                   // With no port to stop at, filling dead ends leaves only loops.
                   .loops = fill_dead_ends(open, Grid(open.width, open.height)).count() > 0,
                   .oblong = open.width != open.height};
    for (PortId id = 0; id < maze.ports.size(); ++id) {
        const Port& port = maze.ports[id];
        found.portal_with_a_or_z |=
            is_portal(id) && port.label.text().find_first_of("AZ") != std::string_view::npos;
        found.port_at_middle |=
            is_horizontal(port.facing) ? port.at.y == open.height / 2 : port.at.x == open.width / 2;
    }
    return found;
}

} // namespace donut
