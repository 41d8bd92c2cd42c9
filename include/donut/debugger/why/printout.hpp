// A solver's output, taken apart into the values that could be its answer.
//
// A value is a whole number that is not a time or an address, or a word for no route. It is
// described only by the look of its line.
#pragma once

#include "donut/debugger/why/attempt.hpp"

namespace donut {

/// Standard error and standard output, in rising order of trust.
enum class Channel : std::uint8_t { err, out };

/// How much a line looks like the answer, from least to most. The examples are for part 2.
enum class Look : std::uint8_t {
    other_heading, ///< "Part 1: 77"
    ordinary,      ///< "reached ZZ at 396"
    bare,          ///< "396"
    answer_word,   ///< "answer: 396", or the same with "result" or "solution"
    heading,       ///< "Part 2: 396"
};

/// Values of one kind are likely to come from one statement in the solver.
struct Kind {
    Channel channel;
    int heading = 0;          ///< The part whose heading stands before it, or 0.
    std::size_t word = 0;     ///< A hash of the last word before it.
    bool is_first = true;     ///< Whether it is the first value after that word.
    bool is_constant = false; ///< Whether every run prints its line. See columns.hpp.

    auto operator<=>(const Kind&) const = default;
};

struct Value {
    Kind kind;
    Answer number = {}; ///< Nothing for no route.
    std::size_t at = 0; ///< An offset into `text_of` its run.
    std::size_t line_start = 0;
    Look look = Look::ordinary;
    bool is_named = false; ///< Whether it comes straight after a heading or one of the three words.
    bool ends_line = false; ///< Whether it comes last on its line, after something else.
    bool is_zero = false;
    bool is_embedded = false;    ///< Whether it is inside a word or a tuple, as in "b0" or "3,5,0".
    std::size_t fingerprint = 0; ///< A hash of its line, times aside.

    auto place() const { return std::pair(kind.channel, at); }
    /// Whether it is named, and not by the other part's heading.
    bool is_called_answer() const { return is_named && look > Look::bare; }
    bool is_named_by_heading() const { return is_named && look == Look::heading; }
    bool is_plainly_named() const { return is_called_answer() && ends_line; }
};

/// Whether 6,546 is one number or two.
enum class Commas : std::uint8_t { join, separate };

/// An output without colour codes.
std::string text_of(const Run& run, Channel channel);

std::vector<Value> values_in(const TrialRun& one, Channel channel, Commas commas = Commas::join);

/// The first number or word for no route after the last `mark`, whatever else stands around it. It
/// counts as named if it comes straight after the mark, and its kind tells what stands between.
std::optional<Value> value_after(std::string_view mark, const TrialRun& one, Commas commas);

/// The line around an offset, trimmed. Of a long line, only the part near the offset.
std::string line_at(std::string_view text, std::size_t at);
std::string line_of(const Value& value, const TrialRun& one);

} // namespace donut
