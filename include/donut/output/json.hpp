// Everything that `--json` prints. Each object is one line of ASCII.
#pragma once

#include "donut/output/style.hpp"
#include "donut/trials/examine.hpp"

#include <span>

namespace donut {

/// The parts that were answered, and the error that stopped the rest, if any.
std::string answers_json(std::string_view file, std::span<const Solution> solutions,
                         const std::optional<InputError>& refusal);

void write_route_json(std::string_view file, const PortalGraph& graph, const Solution& solution,
                      const Sink& sink);

void write_graph_json(std::string_view file, const PortalGraph& graph, const Sink& sink);

/// `typed` is the user's number, even one that stands for no route.
std::string verdict_json(std::string_view file, Answer typed, const Case& maze,
                         const Verdict& verdict);

/// `files` holds the user's file, or nothing. `path` is where the failing maze was saved.
std::string report_json(std::span<const std::string> files, const Report& report,
                        std::string_view path);

/// In place of a report.
std::string refusal_json(std::span<const std::string> files, const InputError& refusal);

} // namespace donut
