// Lines up the values of all the runs, so that one thing which a solver prints can be followed from
// maze to maze.
//
// A number on a line that every run prints is left out, which takes care of examples, self-tests
// and titles. It stays if it is bare or named, and nothing else of its kind varies. Each
// other value has two addresses, and the values at one address make a column.
#pragma once

#include "donut/debugger/why/printout.hpp"

#include <map>
#include <span>
#include <tuple>

namespace donut {

struct Address {
    Kind kind;
    int rank; ///< Among its kind in one run: 0 is the first, and -1 the last.

    auto operator<=>(const Address&) const = default;
};

/// A value, or none, for each run.
using Column = std::vector<std::optional<Value>>;
using Columns = std::map<Address, Column>;

Columns line_up(Runs runs, Commas commas);

/// What --answer-after reads in each run.
Column column_after(std::string_view mark, Runs runs, Commas commas);

/// No column is without a value.
Value first_in(const Column& column);

inline Answer other_part(const TrialRun& one) {
    return one.trial.maze.other_part.value_or(std::nullopt);
}

inline Answer number_in(const std::optional<Value>& value) {
    return value ? value->number : std::nullopt;
}

inline std::ptrdiff_t count_values(const Column& column) {
    return std::ranges::count_if(column, [](auto& value) { return value.has_value(); });
}

/// A 0 may as well be a count.
inline bool is_word_for_no_route(const std::optional<Value>& value) {
    return value && !value->number && !value->is_zero;
}

/// Whether neither is more than one and a half times the other.
bool is_near(Answer number, Answer right);

/// A column follows the mazes if it is off by the same few steps on two with different answers, and
/// is mostly near the answer of one part.
bool follows_mazes(const Column& column, Runs runs);

/// How good a claim a column has to be the answers, from worst to best.
enum class Claim : std::uint8_t {
    sometimes_no_route,
    title,
    guess,
    other_part,
    in_its_place, ///< It is always a word for no route, or stands where part 2 would.
    this_part
};

/// A column, and what the reader makes of it.
struct Candidate {
    int rank;
    const Column* column;
    std::size_t first_run;   ///< The first in which it has a value.
    Value sample;            ///< That value.
    std::optional<int> lean; ///< Nothing unless it follows the mazes; below 0 for the other part.
    bool is_one_number;
    Claim claim = Claim::guess;

    /// Such as the year in "Part 2 (2019): 396". A constant line was kept for its look.
    bool is_title() const {
        return is_one_number && !sample.kind.is_constant && !sample.is_plainly_named();
    }
    bool is_last_of_kind() const { return rank == -1; }
    bool follows_this_part() const { return lean.value_or(-1) >= 0; }
    bool gives_other_part() const { return lean.value_or(0) < 0; }
    auto merit() const {
        return std::tuple(claim, sample.kind.channel, sample.look, !gives_other_part(),
                          sample.is_named);
    }
    auto origin() const { return std::pair(first_run, sample.place()); }
};

} // namespace donut
