// Layout to text: grows the corridors of each region, and labels the ports.
//
// Each region first grows a tree over its own spokes, which joins its ports. Then all compete for
// the cells between them, which hides the straight borders. The time is linear in the area.
#pragma once

#include "donut/generate/ring.hpp"

#include <string>

namespace donut {

/// `loops` is the share of the remaining walls inside a region that are opened.
std::string carve(const Layout& layout, double loops, Random& random);

} // namespace donut
