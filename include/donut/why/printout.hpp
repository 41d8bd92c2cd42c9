// A solver's output, taken apart into the values that could be its answer.
//
// Nothing here knows the right answer. A value is described only by the look of its line.
#pragma once

#include "donut/model/route.hpp"

#include <string>
#include <string_view>

namespace donut {

/// Whether solvers print this for "no route": None, no path, -1, the largest integer, and the like.
bool means_no_route(std::string_view text);

/// A number or word as an answer. A number such as 0 means no route, except where it is right.
Answer as_answer(std::string_view text, Answer right);

/// Which part's heading a value stands under, on its own line or on an earlier one.
enum class Heading : std::uint8_t { none, this_part, other_part };

/// How much a line looks like the answer, from least to most. The examples are for part 2.
enum class Look : std::uint8_t {
    other_part,  ///< "Part 1: 77"
    ordinary,    ///< "reached ZZ at 396"
    bare,        ///< "396"
    answer_word, ///< "answer: 396", or the same with "result" or "solution"
    heading,     ///< "Part 2: 396"
};

/// A whole number, or words for no route. Times and fractions are not values.
struct Value {
    std::string text;   ///< In lower case. "6,546" and "6546.0" become "6546".
    std::size_t at = 0; ///< Where it starts in the printout's text.
    int line = 0;       ///< From 1.
    int words_on_line = 0;
    /// The last word of three or more letters before it on its line. Shorter ones may be labels.
    std::string word_before = {};
    Heading heading = Heading::none;
    Look look = Look::ordinary;
    /// Whether the word after it says what it counts, other than steps: "27 portals".
    bool has_unit = false;
    /// Whether the text calls it the answer: true of "Part 2: 396", but not of "Part 2 depth: 25".
    bool is_called_answer = false;
};

struct Printout {
    std::string text; ///< Without colour codes.
    std::vector<Value> values = {};
    bool has_this_parts_heading = false;
};

/// Whether 6,546 is one number or two.
enum class Commas : std::uint8_t { join, separate };

Printout take_apart(std::string_view output, Part part, Commas commas = Commas::join);

/// The line around an offset into the text, trimmed. Of a long line, only the part near the offset.
std::string line_at(std::string_view text, std::size_t at);

std::string lower_case(std::string_view text);

} // namespace donut
