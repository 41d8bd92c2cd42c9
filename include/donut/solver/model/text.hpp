// Text as people read it. Input is UTF-8, and none of it reaches a terminal unescaped.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace donut {

/// The first `count` characters of the text, or all of it.
std::string_view first_characters(std::string_view text, std::size_t count);

std::size_t count_characters(std::string_view text);

/// The text with control characters, invisible ones and invalid bytes written as escapes.
std::string printable(std::string_view text);

std::string lower_case(std::string_view text);

/// The pieces before, between and after the separators.
std::vector<std::string_view> split(std::string_view text, char separator);

/// "1 step", "2 steps".
std::string counted(std::int64_t count, std::string_view noun);

} // namespace donut
