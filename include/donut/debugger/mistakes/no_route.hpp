// How other people's solvers write that there is no route.
#pragma once

#include "donut/solver/model/steps.hpp"

#include <array>
#include <string_view>

namespace donut {

inline constexpr auto no_route_words = std::to_array<std::string_view>(
    {"none", "null", "nil", "undefined", "nan", "inf", "infinity", "nothing", "unreachable",
     "impossible", "no route", "no path", "no way", "no solution", "no answer", "not found"});

/// Whether solvers print this for "no route": one of the words, -1, 0 or the largest integer.
bool means_no_route(std::string_view text);

/// A number or word as an answer. A number such as 0 means no route, except where it is right.
Answer as_answer(std::string_view text, Answer right);

} // namespace donut
