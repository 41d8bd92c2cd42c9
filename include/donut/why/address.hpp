// Ways to find the same value again in another output of the same solver.
#pragma once

#include "donut/why/printout.hpp"

#include <map>

namespace donut {

/// A value's rank in a series, among the values under the same heading.
struct Address {
    /// Sturdiest first: what a solver prints beside its answer changes less than what comes before.
    enum class Series : std::uint8_t { after_word, in_column, all };
    enum class From : std::uint8_t { end, start };

    Series series;
    From from;
    std::optional<Part> heading;
    std::string word = {}; ///< For after_word.
    int column = 0;        ///< For in_column, where the rank counts lines, with a value or without.
    int rank = 0;

    auto operator<=>(const Address&) const = default;
};

/// Every address of every value.
std::map<Address, const Value*> addresses_in(const Printout& printout);

/// The values that the address counts along, from the start. A line without one gives a null.
std::vector<const Value*> series_of(const Address& address, const Printout& printout);

} // namespace donut
