// The ports that can be reached from AA, on any level, in a maze with no route.
#pragma once

#include "donut/model/route.hpp"

#include <vector>

namespace donut {

std::vector<bool> reachable_ports(const PortalGraph& graph, Part part);

} // namespace donut
