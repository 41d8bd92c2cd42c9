// Routes and graphs, written out as tables or for Graphviz.
#pragma once

#include "donut/output/style.hpp"

namespace donut {

/// A line for each walk and jump, with a bar for the depth.
void write_listing(const PortalGraph& graph, const Solution& solution, const Sink& sink);

/// A line for each port, and then for each walk.
void write_graph_listing(const PortalGraph& graph, const Sink& sink);

/// The portal graph in Graphviz's DOT, with the route highlighted.
void write_dot(std::string_view source, const PortalGraph& graph, const Solution& solution,
               const Sink& sink);

} // namespace donut
