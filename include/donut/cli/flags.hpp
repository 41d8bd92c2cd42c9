// Each command's flags: what they are, and how their values are read.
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

/// What a command line holds besides the flags that go into Options.
struct Remainder {
    std::vector<std::string> words;
    std::string listing; ///< The command's flags, laid out for its help.
    bool help = false;
    bool version = false;
};

/// Read before all else, so that every error honours it.
When color_in(std::span<const std::string> arguments);

///  `options.command` must be the topic's.
/// Throws InputError at an unknown flag or a bad value.
Remainder read_flags(const Topic& topic, std::span<const std::string> arguments, Options& options);

} // namespace donut
