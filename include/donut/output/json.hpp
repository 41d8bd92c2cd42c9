// Answers, routes and graphs as JSON. Each object is one line of ASCII.
#pragma once

#include "donut/output/style.hpp"

#include <span>

namespace donut {

/// The parts that were answered, and the error that stopped the rest, if any.
std::string answers_json(std::optional<std::string_view> file, std::span<const Solution> solutions,
                         const std::optional<InputError>& refusal);

void write_route_json(std::string_view file, const PortalGraph& graph, const Solution& solution,
                      const Sink& sink);

void write_graph_json(std::string_view file, const PortalGraph& graph, const Sink& sink);

} // namespace donut
