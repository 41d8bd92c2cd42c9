// Finds the same value again in another output of the same solver.
//
// A position reads like "the first number after the word `steps`, on the last line that has one".
// A line with other words is never read in its place, so a missing answer stays missing.
#pragma once

#include "donut/why/printout.hpp"

#include <map>
#include <span>

namespace donut {

struct Position {
    /// Only values with this heading and this word before them count.
    Heading heading;
    std::string word_before;
    /// Lines with this many words are preferred. "BC 3 4" is then not taken for "396".
    int words_on_line;
    bool other_lengths_count; ///< False if lines of other lengths are known to be something else.
    /// Which of those lines, and which of those values on it: 0 is the first and -1 the last.
    int line;
    int column;
    /// 2 if the number was printed on two such lines, once for each part.
    int lines_needed;
    /// If only one of the two is printed, it is taken to be the earlier.
    bool is_earlier_of_two;
    int lines_seen; ///< How many such lines there were where the position was learnt.

    auto operator<=>(const Position&) const = default;
};

/// A printout, indexed by position.
class IndexedPrintout {
public:
    explicit IndexedPrintout(Printout printout);
    IndexedPrintout(const IndexedPrintout&) = delete;
    IndexedPrintout& operator=(const IndexedPrintout&) = delete;

    const Printout& printout() const { return printout_; }

    /// The four positions of one of its values: lines and columns are each counted from both ends.
    std::array<Position, 4> positions_of(const Value& value) const;

    /// Null if nothing stands there.
    const Value* find(const Position& position) const;

    /// How many lines the position chooses from.
    int lines_for(const Position& position) const;

private:
    /// For each line, the values that share a heading and a word before them.
    using Rows = std::vector<std::span<const Value>>;

    const Rows& rows(Heading heading, const std::string& word_before, int words_on_line) const;
    const Rows& rows_for(const Position& position) const;

    Printout printout_;
    std::map<std::tuple<Heading, std::string, int>, Rows> rows_;
};

/// The value that a person would take for the answer among those with this look, or null.
const Value* find_by_look(const Printout& printout, Look look, Part part);

} // namespace donut
