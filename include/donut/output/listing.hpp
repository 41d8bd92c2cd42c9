// A route as a table: a line for each walk and jump, with a bar for the depth.
#pragma once

#include "donut/output/style.hpp"

namespace donut {

void write_listing(const PortalGraph& graph, const Solution& solution, const Sink& sink);

} // namespace donut
