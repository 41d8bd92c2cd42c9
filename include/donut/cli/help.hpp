// The commands by name, and the text that opens each one's help.
#pragma once

#include "donut/cli/options.hpp"

#include <optional>
#include <span>
#include <string_view>

namespace donut {

struct Topic {
    Command command;
    std::string_view name; ///< Empty for solving, which needs no command.
    std::string_view summary;
    std::string_view examples;
    std::string_view usage;
    std::string_view details;
};

/// The first is solving.
std::span<const Topic> topics();

const Topic* find_topic(std::string_view name);

/// `flags` is the list of options, laid out.
std::string help_text(const Topic& topic, std::string_view flags);

/// An error, with a note that gives the usage.
InputError usage_error(const Topic& topic, std::string message);

/// "; did you mean ...?" if a word is a slip or two from one of the choices, and else nothing.
std::string suggestion(std::string_view word, std::span<const std::string> choices);

} // namespace donut
