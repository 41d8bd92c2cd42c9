// Works on the trial's text, a line at a time.
#include "donut/debugger/trials/likeness.hpp"

#include "donut/solver/parse/lines.hpp"

namespace donut {
namespace {

using Rows = std::vector<std::string>;

constexpr int label_length = 2; ///< The room around the ring, and along the sides of its hole.

Rows transposed(const Rows& rows) {
    Rows columns(rows.front().size());
    for (const std::string& row : rows) {
        for (std::size_t x = 0; x < row.size(); ++x) {
            columns[x] += row[x];
        }
    }
    return columns;
}

/// A new tile is open where it lies between two open ones, so a corridor only grows longer.
void insert_rows(Rows& rows, int before, int count) {
    std::string row = rows[before];
    for (std::size_t x = 0; x < row.size(); ++x) {
        const char above = rows[before - 1][x];
        const char wall_or_blank = is_tile(above) && is_tile(row[x]) ? '#' : ' ';
        row[x] = above == '.' && row[x] == '.' ? '.' : wall_or_blank;
    }
    rows.insert(rows.begin() + before, count, row);
}

/// The bands grow just inside the outer rim. The hole grows at both ends, just beyond its labels,
/// and at the first end by an even number, which keeps the ports on odd positions.
void stretch_rows(Rows& rows, const std::array<int, 3>& from, const std::array<int, 3>& to) {
    const int hole_start = label_length + from[0];
    const int hole_end = hole_start + from[1];
    const int at_hole_start = (to[1] - from[1]) / 4 * 2;
    insert_rows(rows, hole_end + from[2] - 1, to[2] - from[2]);
    insert_rows(rows, hole_end - label_length, to[1] - from[1] - at_hole_start);
    insert_rows(rows, hole_start + label_length, at_hole_start);
    insert_rows(rows, label_length + 1, to[0] - from[0]);
}

} // namespace

std::string saved_like(std::string_view file, std::string_view maze) {
    const auto has = [&](std::string_view text) { return file.find(text) != std::string::npos; };
    const std::size_t first = file.find_first_not_of(
        "\r\n", file.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    const std::size_t last = file.find_last_not_of("\r\n");
    const std::string line_end = has("\r\n") ? "\r\n" : "\n";
    const bool all_trimmed = !has(' ' + line_end);
    const bool last_trimmed = file[last] != ' ';

    std::string text(file.substr(0, first));
    while (!maze.empty()) {
        std::string_view line = maze.substr(0, maze.find('\n'));
        maze.remove_prefix(line.size() + 1);
        if (all_trimmed || (maze.empty() && last_trimmed)) {
            line = line.substr(0, line.find_last_not_of(' ') + 1);
        }
        text.append(line).append(maze.empty() ? file.substr(last + 1) : line_end);
    }
    return text;
}

std::optional<Outline> outline_of(const std::string& text) {
    const Maze maze = parse(text).maze;
    const int width = maze.open.width;
    const int height = maze.open.height;
    Span columns{width, -1};
    Span rows{height, -1};
    for (Point at; at.y < height; ++at.y) {
        for (at.x = 0; at.x < width; ++at.x) {
            if (!maze.open.has(at) && !maze.walls.has(at)) {
                columns = {std::min(columns.first, at.x), std::max(columns.last, at.x)};
                rows = {std::min(rows.first, at.y), at.y};
            }
        }
    }
    if (rows.size() <= 0) {
        return std::nullopt;
    }
    return Outline{{columns.first, columns.size(), width - 1 - columns.last},
                   {rows.first, rows.size(), height - 1 - rows.last}};
}

std::optional<Trial> stretched(Trial trial, const Outline& outline) {
    const std::optional<Outline> own = outline_of(trial.drawing);
    if (!own || !std::ranges::equal(own->across, outline.across, std::less_equal{}) ||
        !std::ranges::equal(own->down, outline.down, std::less_equal{})) {
        return std::nullopt;
    }
    Rows rows;
    const std::size_t width = trial.drawing.find('\n');
    for (std::size_t start = 0; start < trial.drawing.size(); start += width + 1) {
        rows.push_back(trial.drawing.substr(start, width));
    }
    stretch_rows(rows, own->down, outline.down);
    Rows columns = transposed(rows);
    stretch_rows(columns, own->across, outline.across);
    trial.text.clear();
    for (const std::string& row : transposed(columns)) {
        trial.text += row + '\n';
    }
    trial.maze = study(trial.text, trial.maze.right.part);
    trial.is_stretched = true;
    return trial;
}

} // namespace donut
