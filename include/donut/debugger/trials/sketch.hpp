// A plain maze from a sketch of its ring, unrolled.
//
// It must look like the puzzle's mazes, or a right solver could fail it: a ring 5 thick around a
// rectangular hole, odd sizes, padded lines, and ports that are dead ends on odd positions.
#pragma once

#include <array>
#include <string>

namespace donut {

/// The outer ports, three rows of tiles, and the inner ports. One character stands for a label: A
/// for AA, Z for ZZ, and b, c, ... for portals.
using Strip = std::array<std::string, 5>;

struct Sketch {
    /// The edges clockwise from the top. A column of ':' is a corner, and a '.' in that column is a
    /// corridor around the corner.
    Strip rows;
    /// The labels of the portals b, c, ..., such as "BC DE". A portal with none gets BB, CC and so
    /// on.
    std::string labels = {};
    /// By default the ring is square, and of a size that puts no port at the middle of an edge.
    int extra_width = 0;
    int extra_height = 0;
    /// Some solvers find the rims from the ports. So each edge gets one more corridor across it,
    /// and idle portals join those four only to each other.
    bool has_idle_portals = true;
};

/// Whether letters touch at a corner, or corridors leave a row without a wall. No real input has
/// either, and solvers then pair the wrong letters, or take that row for the end of the maze.
bool is_crowded(std::string_view maze);

/// The maze's text, after some quarter turns clockwise. The ring grows until it is not crowded.
std::string draw(const Sketch& sketch, int turns);

} // namespace donut
