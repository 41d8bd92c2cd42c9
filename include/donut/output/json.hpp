// Everything that `--json` prints. Each object is one line of ASCII.
#pragma once

#include "donut/mistakes/mistakes.hpp"
#include "donut/output/style.hpp"

#include <span>

namespace donut {

/// The parts that were answered, and the error that stopped the rest, if any.
std::string answers_json(std::string_view file, std::span<const Solution> solutions,
                         const std::optional<InputError>& refusal);

void write_route_json(std::string_view file, const PortalGraph& graph, const Solution& solution,
                      const Sink& sink);

std::string verdict_json(std::string_view file, const Verdict& verdict);

} // namespace donut
