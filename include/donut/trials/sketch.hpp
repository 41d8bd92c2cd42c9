// A plain maze from a sketch of its top edge.
//
// It must look like the puzzle's mazes, or a right solver could fail it: a ring 5 thick around a
// rectangular hole, odd sizes, padded lines, and ports that are dead ends on odd positions. Each of
// the other edges has one corridor across it, since some solvers find the rims from the ports.
#pragma once

#include <array>
#include <string>

namespace donut {

/// One character stands for a label: A for AA, Z for ZZ, and b, c, ... or 1, 2, 3 for portals.
struct Sketch {
    /// The outer ports, three rows of tiles, and the inner ports.
    std::array<std::string, 5> rows;
    /// The labels of the portals b, c, ..., such as "BC DE". A portal with none gets BB, CC and so
    /// on.
    std::string labels = {};
    /// For the right, bottom and left edge, the outer and the inner port of the corridor across it.
    /// By default these three corridors are joined only to each other.
    std::string other_edges = "12 23 31";
    /// By default the ring is square, and of a size that puts no port at the middle of an edge.
    int extra_width = 0;
    int extra_height = 0;
};

/// The maze's text, after some quarter turns clockwise.
std::string draw(const Sketch& sketch, int turns);

} // namespace donut
