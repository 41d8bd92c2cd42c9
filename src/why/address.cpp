// Finds the series that each value is in, and numbers each series from both ends.
#include "donut/why/address.hpp"

namespace donut {

std::map<Address, const Value*> addresses_in(const Printout& printout) {
    using Series = Address::Series;
    std::map<Address, std::vector<const Value*>> all_series;
    for (const Value& value : printout.values) {
        all_series[{Series::after_word, {}, value.heading, value.before}].push_back(&value);
        all_series[{Series::all, {}, value.heading}].push_back(&value);
        // A long list on one line would make a series as long as the output out of each item.
        if (value.column < 4) {
            auto& column = all_series[{Series::in_column, {}, value.heading, "", value.column}];
            column.resize(printout.lines.size());
            column[value.line] = &value;
        }
    }
    std::map<Address, const Value*> addresses;
    for (const auto& [series, values] : all_series) {
        for (Address address = series; address.rank < std::ssize(values); ++address.rank) {
            address.from = Address::From::start;
            addresses[address] = values[address.rank];
            address.from = Address::From::end;
            addresses[address] = values[values.size() - 1 - address.rank];
        }
    }
    std::erase_if(addresses, [](const auto& entry) { return entry.second == nullptr; });
    return addresses;
}

std::vector<const Value*> series_of(const Address& address, const Printout& printout) {
    const bool by_line = address.series == Address::Series::in_column;
    std::vector<const Value*> values(by_line ? printout.lines.size() : 0);
    for (const Value& value : printout.values) {
        if (value.heading != address.heading) {
            continue;
        }
        if (by_line && value.column == address.column) {
            values[value.line] = &value;
        } else if (address.series == Address::Series::all ||
                   (!by_line && value.before == address.word)) {
            values.push_back(&value);
        }
    }
    return values;
}

} // namespace donut
