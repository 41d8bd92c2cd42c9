// A new maze in the puzzle's format, with a route in both parts.
//
// A request and a seed must give the same bytes in every release. So every random draw here and in
// the files below is frozen, and a candidate is judged by exact answers alone.
#pragma once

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

} // namespace donut
