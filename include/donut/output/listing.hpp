// Routes and graphs as tables.
#pragma once

#include "donut/output/style.hpp"

namespace donut {

/// A line for each walk and jump, with a bar for the depth.
void write_listing(const PortalGraph& graph, const Solution& solution, const Sink& sink);

/// A line for each port, and then for each walk.
void write_graph_listing(const PortalGraph& graph, const Sink& sink);

} // namespace donut
