// The geometry of a generated maze, and the place of each region and port in it.
//
// Corridors join cells, which lie on odd rows and columns. A spoke is a straight line of cells from
// the outer rim to the inner; spokes are numbered clockwise. The four corners hold none.
#pragma once

#include "donut/generate/wiring.hpp"

#include <string>

namespace donut {

struct Ring {
    static constexpr int thinnest = 3;

    int width;     ///< In characters, with the labels. Odd.
    int height;    ///< The same.
    int thickness; ///< In tiles. Odd.

    /// Spokes keep clear of the hole's corners, where the labels of two sides would meet.
    int first_spoke_at() const { return thickness + 4; }
    /// Edges are numbered clockwise, from 0 at the top.
    int spokes_on(int edge) const {
        return ((edge % 2 == 0 ? width : height) - 2 * first_spoke_at() + 1) / 2;
    }
    int spokes() const { return 2 * (spokes_on(0) + spokes_on(1)); }

    /// The spoke that a cell is on, twice; or for a corner, the spokes before and after it.
    std::array<int, 2> spokes_around(Point cell) const;

    /// Without its label.
    Port port_on(int spoke, Side side) const;
};

/// The text of a maze, which starts as a ring of walls.
struct Canvas {
    int width;
    std::string text;

    explicit Canvas(const Ring& ring);

    char& operator[](Point at) { return text[static_cast<std::size_t>(at.y) * (width + 1) + at.x]; }
    void draw(const Port& port);
};

inline constexpr int no_region = -1;

struct Layout {
    Ring ring;
    std::vector<int> region_of_spoke;
    std::vector<int> spoke_of_port;

    Layout(Ring shape, const Wiring& wiring)
        : ring(shape), region_of_spoke(ring.spokes(), no_region), spoke_of_port(wiring.ports) {}

    /// Gives a region `count` spokes from `first` on, and puts its ports on random ones among them.
    void place(const Wiring& wiring, int region, int first, int count, Random& random);

    int region_at(Point cell) const;
};

/// Spreads the regions around the ring in random order, with gaps between them if there is room.
Layout random_layout(Ring ring, const Wiring& wiring, Random& random);

/// Grows the corridors of each region, labels the ports, and gives the text. `loops` is the share
/// of the remaining walls inside a region that are opened.
std::string carve(const Layout& layout, double loops, Random& random);

} // namespace donut
