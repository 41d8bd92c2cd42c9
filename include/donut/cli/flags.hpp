// The flags: which go with which command, and how their values are read.
#pragma once

#include "donut/cli/help.hpp"

#include <charconv>

namespace donut {

/// A number that is not negative, and nothing else.
template <class Number>
std::optional<Number> to_number(const std::string& text) {
    Number number{};
    const char* const last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, number);
    return error == std::errc{} && end == last && !text.starts_with('-') ? std::optional(number)
                                                                         : std::nullopt;
}

/// Read before all else, so that every error honours it.
When color_in(std::span<const std::string> arguments);

/// Gives the words that are not flags. Throws InputError at a bad value, or a flag out of place.
std::vector<std::string> read_flags(const Topic& topic, std::span<const std::string> arguments,
                                    Options& options);

/// A command's flags, laid out for its help.
std::string flag_listing(const Topic& topic);

} // namespace donut
