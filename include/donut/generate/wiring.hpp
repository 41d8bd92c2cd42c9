// Decides which ports share a region, before there are any tiles.
//
// As in a real input, most regions lead from one outer to one inner port. Chains of those run
// between the few others.
#pragma once

#include "donut/generate/random.hpp"
#include "donut/solver/model/maze.hpp"

namespace donut {

/// In a generated maze, the first port of each portal is the inner one.
constexpr Side side_of(PortId port) {
    return is_portal(port) && port % 2 == 0 ? Side::inner : Side::outer;
}

struct Region {
    std::vector<PortId> outer = {};
    std::vector<PortId> inner = {};

    /// A spoke has room for one port on each rim.
    int spokes() const { return static_cast<int>(std::max(outer.size(), inner.size())); }
};

struct Wiring {
    std::vector<Region> regions = {};
    PortId ports = first_portal_port;

    /// Adds portals that lead `length` levels down from one region to another.
    void add_chain(std::size_t from, std::size_t to, int length);

    int spokes() const;
};

/// The one wiring that all known real inputs have.
Wiring puzzle_wiring();

/// A wiring that needs at most `spokes`, and has a route in both parts. With 20 portals or more,
/// every route in part 2 goes at least 10 levels deep, however long its walks turn out.
Wiring random_wiring(int portals, int spokes, Random& random);

} // namespace donut
