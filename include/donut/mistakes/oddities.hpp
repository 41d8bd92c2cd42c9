// What solvers tend to assume away: where to look when no mistake fits, and which faults matter.
#pragma once

#include "donut/model/route.hpp"

#include <optional>
#include <set>

namespace donut {

enum class Oddity : std::uint8_t {
    // Some real inputs have these.
    mirrored_labels,
    portal_with_a_or_z,
    oblong,
    port_at_middle, ///< Of an edge.
    // None has these.
    loop,
    twins_in_one_region,
    deep_shortcut, ///< No shortest route is among the shallowest.
    labels_on_one_tile,
};

using Oddities = std::set<Oddity>;

/// The solution must include its route, as shallow as can be.
Oddities oddities_of(const Maze& maze, const PortalGraph& graph, const Solution& right);

using LabelPair = std::array<Label, 2>;

/// Such as CO and OC.
std::optional<LabelPair> mirrored_pair(const std::vector<Port>& ports);
std::optional<LabelPair> pair_on_one_tile(const std::vector<Port>& ports);

} // namespace donut
