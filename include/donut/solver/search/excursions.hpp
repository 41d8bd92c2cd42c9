// Part 2 without levels, so that neither the depth nor the length of the route matters.
//
// An excursion goes down through one inner port and first comes back to its level through another.
// Its length is the same on every level: two jumps, plus the shortest stretch between the two outer
// twins, where a stretch is a series of walks and excursions. The answer is the stretch from AA to
// ZZ. Every stretch is longer than its parts, so all can be settled shortest first, as in
// Dijkstra's algorithm. When none is left to settle, there is no route.
//
// For P portals that takes O(P³ log P) time and O(P²) memory.
#pragma once

#include "donut/solver/model/route.hpp"

#include <vector>

namespace donut {

Solution solve_by_excursions(const PortalGraph& graph, Detail detail);

struct Excursion {
    PortId to;
    Steps steps;
};

/// From each port, those that are shorter than a walk. Complete only for a maze with no route in
/// part 2.
std::vector<std::vector<Excursion>> all_excursions(const PortalGraph& graph);

} // namespace donut
