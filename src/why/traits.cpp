// The table of traits.
#include "donut/why/traits.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

namespace donut {
namespace {

constexpr std::array<std::string_view, 4> edge_names{"right", "bottom", "left", "top"};

/// An inner port faces into the hole, and so away from its edge of the ring.
Direction edge_of(const Port& port) {
    return port.side == Side::outer ? port.facing : opposite(port.facing);
}

bool is_on(const Port& port, Side side, Exits edges) {
    return port.side == side && (exit_to(edge_of(port)) & edges) != 0;
}

/// Whether the test holds for some portal's end. It gets the port's number and the port.
template <class Test>
bool any_portal(const SolvedMaze& maze, Test test) {
    const std::vector<Port>& ports = maze.graph.ports;
    for (PortId id = first_portal_port; id < ports.size(); ++id) {
        if (test(id, ports[id])) {
            return true;
        }
    }
    return false;
}

/// Whether the test holds for some jump of the right route, given the ports at its two ends.
template <class Test>
bool any_jump(const SolvedMaze& maze, Test test) {
    return std::ranges::any_of(maze.right.jumps, [&](PortId from) {
        return test(maze.graph.ports[from], maze.graph.ports[twin(from)]);
    });
}

bool jumps_twice_from(const SolvedMaze& maze, std::optional<Side> side) {
    std::set<PortId> taken;
    return std::ranges::any_of(maze.right.jumps, [&](PortId from) {
        return (!side || maze.graph.ports[from].side == side) && !taken.insert(from).second;
    });
}

bool has_port_at_middle(const SolvedMaze& maze) {
    return std::ranges::any_of(maze.graph.ports, [&](const Port& port) {
        return is_horizontal(port.facing) ? port.at.y == maze.height / 2
                                          : port.at.x == maze.width / 2;
    });
}

/// The first two ports for which `key` gives the same, but whose labels differ.
template <class Key>
std::optional<LabelPair> find_pair(const SolvedMaze& maze, Key key) {
    std::map<std::pair<int, int>, Label> seen;
    for (const Port& port : maze.graph.ports) {
        const Label& first = seen.emplace(key(port), port.label).first->second;
        if (first.letters != port.label.letters) {
            return LabelPair{first, port.label};
        }
    }
    return std::nullopt;
}

/// The traits that name some edges of the ring: "the bottom", or "the right or bottom".
void add_traits_of_edges(std::vector<Trait>& traits, Exits edges) {
    std::vector<std::string_view> names;
    for_each_bit(edges, [&](int edge) { names.push_back(edge_names[edge]); });
    const auto add = [&](std::string_view clause, std::function<Steps(const SolvedMaze&)> measure) {
        traits.push_back(
            {fmt::format("{} the {} edge", clause, fmt::join(names, " or ")), std::move(measure)});
    };
    const auto is_outer = [=](const Port& port) { return is_on(port, Side::outer, edges); };
    const auto is_inner = [=](const Port& port) { return is_on(port, Side::inner, edges); };
    const auto takes_portal = [](const SolvedMaze& maze, auto has_end) {
        return any_jump(
            maze, [&](const Port& from, const Port& to) { return has_end(from) || has_end(to); });
    };
    add("AA is on", [=](const SolvedMaze& maze) { return is_outer(maze.graph.ports[start_port]); });
    add("ZZ is on", [=](const SolvedMaze& maze) { return is_outer(maze.graph.ports[goal_port]); });
    if (names.size() > 2) {
        return; // Nearly every route with a jump uses one of three edges.
    }
    add("route leaves by", [=](const SolvedMaze& maze) {
        return any_jump(maze, [&](const Port& from, const Port&) { return is_outer(from); });
    });
    add("route uses an outer portal on",
        [=](const SolvedMaze& maze) { return takes_portal(maze, is_outer); });
    add("route uses an inner portal on",
        [=](const SolvedMaze& maze) { return takes_portal(maze, is_inner); });
    add("route starts, ends or jumps on", [=](const SolvedMaze& maze) {
        return is_outer(maze.graph.ports[start_port]) || is_outer(maze.graph.ports[goal_port]) ||
               takes_portal(maze, is_outer);
    });
}

std::vector<Trait> make_traits() {
    using Solved = const SolvedMaze&;
    constexpr Rarity some = Rarity::in_some_real_inputs;
    constexpr Rarity none = Rarity::in_no_real_input;
    const auto has_two_letters = [](const Port& port, const Port&) {
        return port.label.letters[0] != port.label.letters[1];
    };
    const auto has_a_or_z = [](PortId, const Port& port) {
        return port.label.text().find_first_of("AZ") != std::string_view::npos;
    };
    // clang-format off
    std::vector<Trait> traits{
        {"route has a jump", [](Solved maze) { return !maze.right.jumps.empty(); }},
        {"route has no jump", [](Solved maze) { return maze.right.jumps.empty(); }},
        {"route goes down one portal twice",
         [](Solved maze) { return jumps_twice_from(maze, Side::inner); }},
        {"route jumps from one port twice",
         [](Solved maze) { return jumps_twice_from(maze, std::nullopt); }},
        {"route takes a portal with two different letters",
         [=](Solved maze) { return any_jump(maze, has_two_letters); }},
        {"two parts have different answers",
         [](Solved maze) { return maze.other_part != std::optional(maze.right.steps); }},
        {"shortest route goes deeper than some longer one", &SolvedMaze::has_shallower_route, none},
        {"corridors have a loop", &SolvedMaze::has_loop, none},
        {"corridors join the two ends of a portal", [](Solved maze) {
             return any_portal(maze, [&](PortId id, const Port&) {
                 return maze.graph.walk_steps(id, twin(id)).has_value();
             });
         }, none},
        {"labels share a tile", [](Solved maze) { return pair_on_one_tile(maze).has_value(); }, none},
        {"labels include a mirrored pair, such as BC and CB",
         [](Solved maze) { return mirrored_pair(maze).has_value(); }, some},
        {"portals include one with an A or a Z",
         [=](Solved maze) { return any_portal(maze, has_a_or_z); }, some},
        {"ports include one at the very middle of an edge", has_port_at_middle, some},
        {"ring is not square", [](Solved maze) { return maze.width != maze.height; }, some},
        {"ring is wider than it is high", [](Solved maze) { return maze.width > maze.height; }},
        {"ring is higher than it is wide", [](Solved maze) { return maze.width < maze.height; }},
    };
    for (const int count : {1, 2, 3}) {
        for (Exits edges = 1; edges < 1U << directions.size(); ++edges) {
            if (std::popcount(edges) == count) {
                add_traits_of_edges(traits, edges);
            }
        }
    }
    traits.insert(traits.end(), {
        {"route takes {} steps or more", [](Solved maze) { return maze.right.steps.value_or(0); }},
        {"route reaches level {} or deeper", &SolvedMaze::depth},
        {"route has {} jumps or more", [](Solved maze) { return std::ssize(maze.right.jumps); }},
        {"portals number {} or more", [](Solved maze) { return maze.graph.size() / 2 - 1; }},
        {"portals number {} or fewer", [](Solved maze) { return 1 - Steps{maze.graph.size() / 2}; }},
        {"longer side has {} tiles or more", [](Solved maze) { return std::max(maze.width, maze.height); }},
        {"longer side has {} tiles or fewer", [](Solved maze) { return -std::max(maze.width, maze.height); }},
    });
    // clang-format on
    return traits;
}

} // namespace

const std::vector<Trait>& all_traits() {
    static const std::vector<Trait> traits = make_traits();
    return traits;
}

RareTraits rare_traits_of(const SolvedMaze& maze) {
    RareTraits found;
    for (const Trait& trait : all_traits()) {
        if (trait.rarity != Rarity::common && trait.measure(maze) != 0) {
            found.insert(&trait);
        }
    }
    return found;
}

RareTraits rare_traits_of_real_inputs() {
    RareTraits found;
    for (const Trait& trait : all_traits()) {
        if (trait.rarity == Rarity::in_some_real_inputs) {
            found.insert(&trait);
        }
    }
    return found;
}

bool is_edge_case(const SolvedMaze& maze, const RareTraits& usual) {
    return !std::ranges::includes(usual, rare_traits_of(maze));
}

std::string_view edge_name(const Port& port) { return edge_names[index(edge_of(port))]; }

std::optional<LabelPair> mirrored_pair(const SolvedMaze& maze) {
    return find_pair(maze, [](const Port& port) {
        const auto [first, second] = port.label.letters;
        return std::pair<int, int>(std::min(first, second), std::max(first, second));
    });
}

std::optional<LabelPair> pair_on_one_tile(const SolvedMaze& maze) {
    return find_pair(maze, [](const Port& port) { return std::pair(port.at.x, port.at.y); });
}

} // namespace donut
