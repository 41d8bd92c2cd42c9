// The portal graph in Graphviz's DOT, with the route highlighted.
#pragma once

#include "donut/output/style.hpp"

namespace donut {

void write_dot(std::string_view source, const PortalGraph& graph, const Solution& solution,
               const Sink& sink);

} // namespace donut
