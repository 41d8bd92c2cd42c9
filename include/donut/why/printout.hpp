// A solver's output, taken apart into the values that could be its answer.
#pragma once

#include "donut/model/route.hpp"

#include <string>
#include <string_view>

namespace donut {

/// Whether solvers print this for "no route": None, -1, the largest integer, and the like.
bool means_no_route(std::string_view word);

/// A number or word as an answer. One that may mean no route is still a number where it is right.
Answer as_answer(std::string_view word, Answer right);

/// A number, or words that stand where one would, such as "None" or "no path".
struct Value {
    std::string text;            ///< A whole number is without its commas or its ".0".
    std::string before;          ///< The word or number before it on its line, if there is one.
    int line;                    ///< From 0.
    int column;                  ///< Its rank among the values on its line.
    std::optional<Part> heading; ///< The last "part 1" or "part 2" before it.
    bool is_measure;             ///< A fraction, a time, or a number with letters stuck to it.
};

struct Printout {
    std::vector<std::string> lines; ///< Trimmed, and without colour codes.
    std::vector<Value> values;
    std::array<bool, 2> has_heading{}; ///< For part 1, and for part 2.
};

/// Whether 6,546 is one number or two.
enum class Commas : std::uint8_t { join, separate };

Printout take_apart(std::string_view output, Commas commas);

} // namespace donut
