// Which one failure a report shows: the one from which the cause is easiest to see.
#pragma once

#include "donut/debugger/why/pattern.hpp"

namespace donut {

/// A small failure that bears on the verdict, with the pattern's trait if it can be. A wrong answer
/// goes before a hang, and among real mazes it is the first that was run.
const Attempt& failure_to_show(const Evidence& evidence, const std::optional<Pattern>& pattern);

} // namespace donut
