// The table of traits, and the words for the unusual ones.
#include "donut/debugger/why/traits.hpp"

#include "donut/solver/model/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

namespace donut {
namespace {

constexpr std::array<std::string_view, 4> edge_names{"right", "bottom", "left", "top"};

// A jump is the first thing to suspect. Of the many traits about edges, one often fits by chance.
constexpr double chance_for_a_jump = 0.05;
constexpr double chance_for_edges = 1e-6;
/// Solvers find the rims from the maze's outline, so where both rims fit alike, the outer is to
/// blame.
constexpr double chance_for_inner_edges = 1e-7;

/// An inner port faces into the hole, and so away from its edge of the ring.
Direction edge_of(const Port& port) {
    return port.side == Side::outer ? port.facing : opposite(port.facing);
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

bool has_twins_in_line(const SolvedMaze& maze, int Point::* coordinate) {
    return any_portal(maze, [&](PortId id, const Port& port) {
        return port.at.*coordinate == maze.graph.ports[twin(id)].at.*coordinate;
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

/// What a port is to the right route, as one bit each.
enum Role : std::uint8_t { start = 1, goal = 2, outer_exit = 4, outer_entry = 8, inner_end = 16 };

/// The edges on which the right route has a port in one of these roles.
Exits edges_used(const SolvedMaze& maze, unsigned roles) {
    Exits edges = 0;
    const auto add = [&](PortId id, Role role) {
        edges |= (role & roles) != 0 ? exit_to(edge_of(maze.graph.ports[id])) : 0;
    };
    add(start_port, start);
    add(goal_port, goal);
    for (const PortId from : maze.right.jumps) {
        add(from, maze.graph.ports[from].side == Side::outer ? outer_exit : inner_end);
        add(twin(from), maze.graph.ports[twin(from)].side == Side::outer ? outer_entry : inner_end);
    }
    return edges;
}

/// A trait for each kind of port on each choice of up to three edges. Each comes after all that
/// include it.
void add_traits_of_edges(std::vector<Trait>& traits) {
    constexpr std::string_view stripping = "Stripping the whole text, as strip() or trim() does, "
                                           "shifts its first line, where those labels start.";
    constexpr unsigned ends = start | goal;
    constexpr unsigned outer_end = outer_exit | outer_entry;
    constexpr auto kinds = std::to_array<std::pair<unsigned, std::string_view>>(
        {{ends | outer_end | inner_end, "route uses a port on"},
         {ends | outer_end, "route uses AA, ZZ or an outer portal on"},
         {ends | inner_end, "route uses AA, ZZ or an inner portal on"},
         {outer_end | inner_end, "route uses a portal on"},
         {ends, "AA or ZZ is on"},
         {outer_end, "route uses an outer portal on"},
         {inner_end, "route uses an inner portal on"},
         {start, "AA is on"},
         {goal, "ZZ is on"},
         {outer_exit, "route leaves by"}});
    for (Exits edges = 0b1110; edges > 0; --edges) {
        std::vector<std::string_view> names;
        for_each_bit(edges, [&](int edge) { names.push_back(edge_names[edge]); });
        for (const auto& kind : kinds) {
            const bool is_on_first_line =
                edges == exit_to(Direction::up) && (kind.first & inner_end) == 0;
            traits.push_back({fmt::format("{} the {} edge", kind.second, fmt::join(names, " or ")),
                              [=](const SolvedMaze& maze) {
                                  return (edges_used(maze, kind.first) & edges) != 0;
                              },
                              Rarity::common,
                              kind.first == inner_end ? chance_for_inner_edges : chance_for_edges,
                              is_on_first_line ? stripping : ""});
        }
    }
}

std::vector<Trait> make_traits() {
    using Studied = const SolvedMaze&;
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
        {"AA leads to a portal, so that a search can jump", [](Studied maze) {
             return std::ranges::any_of(maze.graph.walks_from(start_port), is_portal, &Walk::to);
         }, Rarity::common, chance_for_a_jump / 2},
        {"route has a jump", [](Studied maze) { return !maze.right.jumps.empty(); },
         Rarity::common, chance_for_a_jump},
        {"route goes down one portal twice",
         [](Studied maze) { return jumps_twice_from(maze, Side::inner); }},
        {"route jumps from one port twice",
         [](Studied maze) { return jumps_twice_from(maze, std::nullopt); }},
        {"route takes a portal with two different letters",
         [=](Studied maze) { return any_jump(maze, has_two_letters); }},
        {"shortest route goes deeper than some longer one", &SolvedMaze::has_shallower_route, none},
        {"corridors have a loop", &SolvedMaze::has_loop, none},
        {"corridors join the two ends of a portal", [](Studied maze) {
             return any_portal(maze, [&](PortId id, const Port&) {
                 return maze.graph.walk_steps(id, twin(id)).has_value();
             });
         }, none},
        {std::string(mirrored_labels),
         [](Studied maze) { return mirrored_pair(maze).has_value(); }, some},
        {"portals include one with an A or a Z",
         [=](Studied maze) { return any_portal(maze, has_a_or_z); }, some},
        {"ports include one at the very middle of an edge", has_port_at_middle, some},
        {"portals include one with both ends on one row", [](Studied maze) { return has_twins_in_line(maze, &Point::y); }, some},
        {"portals include one with both ends in one column", [](Studied maze) { return has_twins_in_line(maze, &Point::x); }, some},
        {"ring is not square", [](Studied maze) { return maze.width != maze.height; }, some},
        {"ring is wider than it is high", [](Studied maze) { return maze.width > maze.height; }},
        {"ring is higher than it is wide", [](Studied maze) { return maze.width < maze.height; }},
    };
    add_traits_of_edges(traits);
    traits.insert(traits.end(), {
        {"route takes {} steps or more", [](Studied maze) { return maze.right.steps.value_or(0); }},
        {"route reaches level {} or deeper", &SolvedMaze::depth},
        {"route has {} jumps or more", [](Studied maze) { return std::ssize(maze.right.jumps); }},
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

std::optional<LabelPair> mirrored_pair(const SolvedMaze& maze) {
    return find_pair(maze, [](const Port& port) {
        const auto [first, second] = port.label.letters;
        return std::pair<int, int>(std::min(first, second), std::max(first, second));
    });
}

std::vector<std::string> hints_for(const SolvedMaze& maze) {
    std::vector<std::string> hints;
    if (const auto pair = mirrored_pair(maze)) {
        hints.push_back(fmt::format(
            "{} and {} are different portals; read labels left to right and top to bottom.",
            (*pair)[0].text(), (*pair)[1].text()));
    }
    const auto tile_of = [](const Port& port) { return std::pair(port.at.x, port.at.y); };
    if (const auto pair = find_pair(maze, tile_of)) {
        hints.push_back(
            fmt::format("{} and {} share one tile.", (*pair)[0].text(), (*pair)[1].text()));
    }
    for (const PortId id : {start_port, goal_port}) {
        if (const Port& port = maze.graph.ports[id]; port.side == Side::inner) {
            hints.push_back(fmt::format("{} is on the inner rim.", port.label.text()));
        }
    }
    if (maze.has_loop) {
        hints.emplace_back(
            "Its corridors have loops, so the first way found to a tile may not be the shortest.");
    }
    if (!maze.right.steps) {
        hints.push_back(
            fmt::format("It has no route; 'donut draw -p {}' shows how far one can get.",
                        number(maze.right.part)));
    } else if (const int depth = maze.depth(); depth > 0) {
        hints.push_back(
            fmt::format("A shortest route goes {} below level 0.", counted(depth, "level")));
    }
    return hints;
}

} // namespace donut
