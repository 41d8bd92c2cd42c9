// Groups the values by what stands before them, and counts within each group.
#include "donut/why/position.hpp"

#include <utility>

namespace donut {
namespace {

constexpr int any_length = 0;

template <class Items>
auto item_at(const Items& items, int index) -> decltype(items.data()) {
    const auto from_start = index < 0 ? std::ssize(items) + index : index;
    return from_start >= 0 && from_start < std::ssize(items) ? &items[from_start] : nullptr;
}

} // namespace

IndexedPrintout::IndexedPrintout(Printout printout) : printout_(std::move(printout)) {
    for (std::span<const Value> rest = printout_.values; !rest.empty();) {
        const Value& first = rest.front();
        const auto end = std::ranges::find_if(rest, [&](const Value& value) {
            return value.line != first.line || value.heading != first.heading ||
                   value.word_before != first.word_before;
        });
        for (const int length : {any_length, first.words_on_line}) {
            rows_[{first.heading, first.word_before, length}].emplace_back(rest.begin(), end);
        }
        rest = {end, rest.end()};
    }
}

const IndexedPrintout::Rows& IndexedPrintout::rows(Heading heading, const std::string& word_before,
                                                   int words_on_line) const {
    static const Rows none;
    const auto found = rows_.find({heading, word_before, words_on_line});
    return found != rows_.end() ? found->second : none;
}

const IndexedPrintout::Rows& IndexedPrintout::rows_for(const Position& position) const {
    const Rows& alike = rows(position.heading, position.word_before, position.words_on_line);
    return std::ssize(alike) < position.lines_needed && position.other_lengths_count
               ? rows(position.heading, position.word_before, any_length)
               : alike;
}

std::array<Position, 4> IndexedPrintout::positions_of(const Value& value) const {
    const Rows& alike = rows(value.heading, value.word_before, value.words_on_line);
    const auto row =
        std::ranges::upper_bound(alike, value.at, {}, [](auto values) { return values[0].at; }) - 1;
    const auto line = static_cast<int>(row - alike.begin());
    const auto column = static_cast<int>(&value - row->data());
    const auto is_repeated_on = [&](int other) {
        const Value* twin =
            other >= 0 && other < std::ssize(alike) ? item_at(alike[other], column) : nullptr;
        return twin != nullptr && twin->text == value.text;
    };
    const auto position = [&](int line_index, int column_index) {
        return Position{
            .heading = value.heading,
            .word_before = value.word_before,
            .words_on_line = value.words_on_line,
            .other_lengths_count =
                rows(value.heading, value.word_before, any_length).size() == alike.size(),
            .line = line_index,
            .column = column_index,
            .lines_needed = is_repeated_on(line - 1) || is_repeated_on(line + 1) ? 2 : 1,
            .is_earlier_of_two = is_repeated_on(line + 1),
            .lines_seen = static_cast<int>(alike.size())};
    };
    const int line_from_end = line - static_cast<int>(alike.size());
    const int column_from_end = column - static_cast<int>(row->size());
    return {position(line_from_end, column), position(line_from_end, column_from_end),
            position(line, column), position(line, column_from_end)};
}

const Value* IndexedPrintout::find(const Position& position) const {
    const Rows& choices = rows_for(position);
    const bool one_is_missing = std::ssize(choices) < position.lines_needed;
    if (one_is_missing && !position.is_earlier_of_two) {
        return nullptr;
    }
    const auto* row = item_at(choices, one_is_missing ? 0 : position.line);
    return row != nullptr ? item_at(*row, position.column) : nullptr;
}

int IndexedPrintout::lines_for(const Position& position) const {
    return static_cast<int>(rows_for(position).size());
}

const Value* find_by_look(const Printout& printout, Look look, Part part) {
    const Value* last = nullptr;
    const Value* before_last = nullptr;
    for (const Value& value : printout.values) {
        const bool is_weaker = last != nullptr && last->is_called_answer && !value.is_called_answer;
        if (value.look == look && !value.has_unit && !is_weaker) {
            before_last = std::exchange(last, &value);
        }
    }
    // Two bare values, one below the other, are the two parts.
    const bool are_both_parts =
        look == Look::bare && before_last != nullptr && before_last->line + 1 == last->line;
    return are_both_parts && part == Part::one ? before_last : last;
}

} // namespace donut
