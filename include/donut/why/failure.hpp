// One failure of a solver, in full or in a few words. All that the solver printed is escaped.
#pragma once

#include "donut/why/examine.hpp"

namespace donut {

/// "15 instead of 14", or "a crash".
std::string failure_in_brief(const Attempt& attempt);

/// Its maze, what the solver did, the right route, and what narrows the fault down. `path` is where
/// the maze was saved.
std::string failure_in_full(const Report& report, const Attempt& failure, std::string_view path);

/// The line in double quotes, cut short if it is long.
std::string in_quotes(const Quote& quote);

} // namespace donut
