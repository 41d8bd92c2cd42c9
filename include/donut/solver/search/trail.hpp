// A solution laid on the tiles, for a picture: its route, or with none all that AA can reach.
#pragma once

#include "donut/solver/model/route.hpp"

#include <functional>

namespace donut {

struct Mark {
    std::uint8_t exits = 0; ///< Where the route goes on from this tile.
    std::uint8_t bands = 0; ///< Those of all the levels that the route crosses it on.
    bool reached = false;   ///< With no route: whether it can be reached from AA.
};

struct Trail {
    int width;
    std::vector<Mark> marks;
    std::vector<bool> port_used;

    std::size_t slot(Point at) const { return static_cast<std::size_t>(at.y) * width + at.x; }
};

/// `band_bit` gives the bit that stands for a level, or 0 to leave the level out.
Trail find_trail(const Maze& maze, const PortalGraph& graph, const Solution& solution,
                 const std::function<unsigned(int)>& band_bit);

} // namespace donut
