// Looks for each oddity.
#include "donut/mistakes/oddities.hpp"

#include "donut/contract/prune.hpp"
#include "donut/search/solve.hpp"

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

} // namespace

std::optional<LabelPair> mirrored_pair(const std::vector<Port>& ports) {
    return find_pair(ports, [](const Port& a, const Port& b) {
        const auto [first, second] = a.label.letters;
        return first != second && b.label.letters == std::array{second, first};
    });
}

std::optional<LabelPair> pair_on_one_tile(const std::vector<Port>& ports) {
    return find_pair(ports, [](const Port& a, const Port& b) { return a.at == b.at; });
}

Oddities oddities_of(const Maze& maze, const PortalGraph& graph, const Solution& right) {
    Oddities found;
    const auto note = [&](Oddity oddity, bool holds) {
        if (holds) {
            found.insert(oddity);
        }
    };
    const Grid& open = maze.open;
    const int depth = deepest_level(graph, right);
    note(Oddity::mirrored_labels, mirrored_pair(maze.ports).has_value());
    note(Oddity::labels_on_one_tile, pair_on_one_tile(maze.ports).has_value());
    note(Oddity::oblong, open.width != open.height);
    // With no port to stop at, filling dead ends leaves only loops.
    note(Oddity::loop, fill_dead_ends(open, Grid(open.width, open.height)).count() > 0);
    note(Oddity::deep_shortcut, depth > 0 && has_route_within(graph, depth - 1));
    for (PortId id = 0; id < maze.ports.size(); ++id) {
        const Port& port = maze.ports[id];
        const bool has_a_or_z = port.label.text().find_first_of("AZ") != std::string_view::npos;
        note(Oddity::portal_with_a_or_z, is_portal(id) && has_a_or_z);
        note(Oddity::twins_in_one_region, is_portal(id) && graph.walk_steps(id, twin(id)));
        note(Oddity::port_at_middle, is_horizontal(port.facing) ? port.at.y == open.height / 2
                                                                : port.at.x == open.width / 2);
    }
    return found;
}

} // namespace donut
