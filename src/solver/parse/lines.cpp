// Splits a file into lines, and quotes them in messages.
#include "donut/solver/parse/lines.hpp"

#include "donut/solver/model/text.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace donut {
namespace {

constexpr std::array<std::string_view, 3> no_break_spaces{"\u00A0", "\u2007", "\u202F"};

/// How many characters of a long line a message shows on each side of the fault.
constexpr std::size_t context = 48;

constexpr std::size_t usual_lines = 256;
constexpr std::size_t many_lines = 1U << 16U;

void replace_with_space(std::string& text, std::string_view unwanted) {
    std::size_t kept = text.find(unwanted);
    if (kept == std::string::npos) {
        return;
    }
    for (std::string_view rest = std::string_view(text).substr(kept); !rest.empty(); ++kept) {
        const bool found = rest.starts_with(unwanted);
        text[kept] = found ? ' ' : rest.front();
        rest.remove_prefix(found ? unwanted.size() : 1);
    }
    text.resize(kept);
}

} // namespace

int indent_of(std::string_view line) {
    return static_cast<int>(std::ranges::find_if_not(line, is_blank) - line.begin());
}

Span tile_columns(std::string_view line) {
    return {static_cast<int>(line.find_first_of("#.")), static_cast<int>(line.find_last_of("#."))};
}

bool is_wordy(std::string_view line) {
    if (std::ranges::all_of(line.substr(indent_of(line)), [](char c) { return is_tile(c); })) {
        return false; // The quick way out, which every maze's top and bottom row takes.
    }
    int letters_in_a_row = 0;
    return std::ranges::any_of(line, [&](char c) {
        letters_in_a_row = is_letter(c) ? letters_in_a_row + 1 : 0;
        return letters_in_a_row > 2 || !(is_tile(c) || is_blank(c) || is_letter(c));
    });
}

Lines::Lines(std::string text) : text_(std::move(text)) {
    if (text_.starts_with(byte_order_mark)) {
        text_.erase(0, byte_order_mark.size());
    }
    for (const std::string_view space : no_break_spaces) {
        replace_with_space(text_, space);
    }
    lines_.reserve(usual_lines);
    for (std::size_t start = 0; start < text_.size();) {
        const std::size_t end = std::min(text_.find('\n', start), text_.size());
        std::size_t size = end - start;
        while (size > 0 && is_blank(text_[start + size - 1])) {
            --size;
        }
        if (lines_.size() == many_lines) {
            // Doubling a vast table would briefly take three times its memory, so count the lines.
            lines_.reserve(std::ranges::count(text_, '\n') + 1);
        }
        lines_.push_back({static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(size)});
        start = end + 1;
    }
}

void Lines::restore_indent(int y, int count) {
    std::string indent = text_.substr(lines_[y + 1].start, count);
    std::ranges::replace_if(indent, [](char c) { return c != '\t'; }, ' ');
    text_.insert(lines_[y].start, indent);
    lines_[y].size += count;
    for (Line& later : std::span(lines_).subspan(y + 1)) {
        later.start += count;
    }
    restored_ = {count, y};
}

Place Lines::place(Point point) const {
    return {point.y + 1, point.x - restored_blanks(point.y) + 1};
}

Diagnostic Lines::point_at(Point point, std::string message, int width) const {
    if (point.x < restored_blanks(point.y)) {
        ++point.y; // A restored blank is not in the file, so point at the one it was copied from.
    }
    const std::string_view line = (*this)[point.y].substr(restored_blanks(point.y));
    std::string_view before = line.substr(0, point.x - restored_blanks(point.y));
    const std::string_view fault = first_characters(line.substr(before.size()), width);
    const std::string_view rest = line.substr(before.size() + fault.size());

    const std::size_t column = count_characters(before);
    const std::size_t hidden = column - std::min(column, context);
    before.remove_prefix(first_characters(before, hidden).size());
    const std::string_view after = first_characters(rest, 2 * context - (column - hidden));
    return {.message = std::move(message),
            .place = Place{point.y + 1, static_cast<int>(column) + 1},
            .excerpt = {.before = (hidden > 0 ? "…" : "") + printable(before),
                        .fault = printable(fault),
                        .after = printable(after) + (after.size() < rest.size() ? "…" : "")}};
}

bool has_port(const Lines& lines, Span rows, char letter) {
    for (int y = rows.first; y <= rows.last; ++y) {
        for (Point at{0, y}; at.x < std::ssize(lines[y]); ++at.x) {
            if (lines.at(at) == '.' && std::ranges::any_of(directions, [&](Direction way) {
                    const Point beyond = step(at, way, 3);
                    const bool is_anothers = lines.at(beyond) == '.' && !rows.holds(beyond.y) &&
                                             !is_wordy(lines[beyond.y]);
                    return !is_anothers && to_upper(lines.at(step(at, way))) == letter &&
                           to_upper(lines.at(step(at, way, 2))) == letter;
                })) {
                return true;
            }
        }
    }
    return false;
}

} // namespace donut
