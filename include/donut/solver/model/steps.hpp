// The length of a way, in any kind of space.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>

namespace donut {

using Steps = std::int64_t;
inline constexpr Steps unreached = std::numeric_limits<Steps>::max();

/// The fewest steps, or nothing where there is no route.
using Answer = std::optional<Steps>;

} // namespace donut
