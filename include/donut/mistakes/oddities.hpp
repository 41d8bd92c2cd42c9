// What solvers tend to assume away: where to look when no mistake fits, and which faults matter.
#pragma once

#include "donut/model/maze.hpp"

#include <optional>

namespace donut {

using LabelPair = std::array<Label, 2>;

struct Oddities {
    std::optional<LabelPair> mirrored; ///< Such as CO and OC.
    std::optional<LabelPair> on_one_tile;
    bool loops = false;
    bool oblong = false;
    bool portal_with_a_or_z = false;
    bool port_at_middle = false; ///< Of an edge.

    /// Whether the other maze has all of these too.
    bool are_among(const Oddities& other) const;
};

Oddities oddities_of(const Maze& maze);

} // namespace donut
