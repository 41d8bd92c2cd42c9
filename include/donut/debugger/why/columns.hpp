// Lines up the values of all the runs, so that one thing which a solver prints can be followed from
// maze to maze.
//
// A number on a line that every run prints is left out, which takes care of examples, self-tests
// and titles. Each other value has two addresses, and the values at one address make a column.
#pragma once

#include "donut/debugger/why/printout.hpp"

#include <map>
#include <span>

namespace donut {

struct Address {
    Kind kind;
    int rank; ///< Among its kind in one run: 0 is the first, and -1 the last.

    auto operator<=>(const Address&) const = default;
};

/// A value, or none, for each run.
using Column = std::vector<std::optional<Value>>;
using Columns = std::map<Address, Column>;

Columns line_up(std::span<const Attempt> attempts, Commas commas);

} // namespace donut
