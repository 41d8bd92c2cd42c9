// A file as numbered lines, which can point back at any place in it.
//
// A byte order mark is dropped and each no-break space becomes a space. After that, every character
// that a maze may hold is one byte, so a Point here is a byte offset and a 0-based line.
#pragma once

#include "donut/solver/model/diagnostic.hpp"
#include "donut/solver/model/grid.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace donut {

inline constexpr std::string_view byte_order_mark = "\uFEFF";

constexpr bool is_tile(char c) { return c == '#' || c == '.'; }
constexpr bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\r'; }
constexpr char to_upper(char letter) { return static_cast<char>(letter & ~('a' - 'A')); }
constexpr bool is_letter(char c) { return to_upper(c) >= 'A' && to_upper(c) <= 'Z'; }

inline bool has_tile(std::string_view line) {
    return line.find('#') != std::string_view::npos || line.find('.') != std::string_view::npos;
}

/// The columns from a line's first tile to its last. The line must hold one.
Span tile_columns(std::string_view line);

/// The number of blanks that a line opens with.
int indent_of(std::string_view line);

class Lines {
public:
    explicit Lines(std::string text);

    int size() const { return static_cast<int>(lines_.size()); }

    /// A line without its trailing blanks. Lines beyond either end of the file are empty.
    std::string_view operator[](int y) const {
        if (static_cast<std::size_t>(y) >= lines_.size()) {
            return {};
        }
        return {text_.data() + lines_[y].start, lines_[y].size};
    }

    /// The byte at a point, or a space where there is none.
    char at(Point point) const {
        const std::string_view line = (*this)[point.y];
        return static_cast<std::size_t>(point.x) < line.size() ? line[point.x] : ' ';
    }

    /// The text from a point inside a line to the end of the file.
    std::string_view from(Point point) const {
        return std::string_view(text_).substr(lines_[point.y].start + point.x);
    }

    /// Gives a line the first `count` blanks of the line below it. Places in messages still refer
    /// to the file as it was.
    void restore_indent(int y, int count);
    int restored_blanks(int y) const { return y == restored_.y ? restored_.x : 0; }

    Place place(Point point) const;

    /// A message that points at `width` characters.
    Diagnostic point_at(Point point, std::string message, int width = 1) const;

private:
    struct Line {
        std::uint32_t start;
        std::uint32_t size;
    };

    std::string text_;
    std::vector<Line> lines_;
    Point restored_; ///< Where the line with a restored indent really begins.
};

/// Whether a line has a word, a digit or punctuation. A row has at most a label's two letters.
bool is_wordy(std::string_view line);

/// Whether an open tile in these rows has a label of that letter doubled, such as AA. A label
/// between these rows and an open tile of another block of rows is taken to belong to that block.
bool has_port(const Lines& lines, Span rows, char letter);

} // namespace donut
