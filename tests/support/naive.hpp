// The puzzle's rules, tile by tile, on the text of a clean maze. It shares no code with the solver.
#pragma once

#include "donut/solver/model/route.hpp"

#include <map>
#include <string>
#include <vector>

namespace donut::test {

class Naive {
public:
    explicit Naive(const std::string& text);

    /// Part 2 gives up below a level that is quadratic in the portals, as the true bound is.
    Answer solve(Part part) const;

    /// The steps between two tiles without a jump.
    Answer walk(Place from, Place to) const;

    /// Takes a route's legs on the tiles. Gives its steps, or nothing if a leg breaks the rules.
    Answer replay(const PortalGraph& graph, const Solution& solution) const;

protected:
    struct End {
        int tile;
        int descent;
        int way; ///< From the tile to its label.
    };
    struct Jump {
        int to;
        int descent;
    };

    int tile_at(Place place) const { return (place.line + 1) * width_ + place.column + 1; }
    Answer search(int from, int to, bool jump, int levels) const;

    int width_ = 0;
    std::string cells_; ///< The text as a rectangle, with a blank border two wide.
    std::map<std::string, std::vector<End>> ends_;
    std::multimap<int, Jump> jumps_;
};

} // namespace donut::test
