// The shortest walks from each port, over the junctions of its region.
//
// This is Dial's algorithm: Dijkstra's with a ring of buckets, one for each distance, in place of a
// heap. Each port costs time linear in its region's junctions, plus a step for every 64 empty
// buckets. Whether a corridor is a shortcut is a coin toss, so that is never branched on.
#pragma once

#include "donut/contract/junctions.hpp"
#include "donut/model/portal_graph.hpp"

namespace donut {

PortalGraph measure_walks(const JunctionGraph& junctions, const std::vector<Port>& ports);

} // namespace donut
