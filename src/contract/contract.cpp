// Runs the steps of contraction in order.
#include "donut/contract/contract.hpp"

#include "donut/contract/flood.hpp"

namespace donut {

PortalGraph contract(const Maze& maze) { return flood_from_each_port(maze.open, maze.ports); }

} // namespace donut
