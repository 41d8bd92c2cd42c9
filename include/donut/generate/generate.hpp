// A new maze in the puzzle's format, with a route in both parts.
//
// A request and a seed must give the same bytes in every release. So every random draw here and in
// the files below is frozen, and a candidate is judged by exact answers alone.
#pragma once

#include "donut/generate/random.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace donut {

struct Request {
    std::optional<int> size = {};
    std::optional<int> portals = {};
    std::optional<double> loops = {};
};

/// Throws InputError if no maze fits the request.
std::string generate(const Request& request, std::uint64_t seed);

/// How deep a shortest route must go in a real input.
inline constexpr int puzzle_depth = 25;

/// A maze with the wiring of the real inputs, and a ring within their range of sizes.
std::string generate_puzzle(std::uint64_t seed);

/// A small maze whose shortest route needs more levels than it has ports.
///
/// Two cycles of q + 1 and q portals, with AA one level above the first. To end on level 0, a route
/// goes q - 1 times down one and q times up the other: q² levels, with only 4q + 6 ports. Going
/// back and forth between the cycles would be shallower, so they lie a long walk apart.
std::string deep_maze(Random& random);

/// A maze whose one route, in both parts, goes three levels down and up again four times.
std::string long_maze(Random& random);

} // namespace donut
