// What sets a maze apart from the examples: where to look when no known mistake fits.
#pragma once

#include "donut/model/route.hpp"

#include <string>
#include <vector>

namespace donut {

/// A sentence for each. The solution must include its route.
std::vector<std::string> oddities(const Maze& maze, const PortalGraph& graph,
                                  const Solution& right);

} // namespace donut
