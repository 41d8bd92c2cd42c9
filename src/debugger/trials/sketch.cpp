// Draws each edge as if it were the top one, and turns it into place. Labels are written after the
// turn, so that they still read left to right and top to bottom.
#include "donut/debugger/trials/sketch.hpp"

#include "donut/generate/ring.hpp"
#include "donut/solver/model/text.hpp"
#include "donut/solver/parse/lines.hpp"

#include <algorithm>

namespace donut {
namespace {

constexpr int outer_rim = 2;
constexpr int inner_rim = 6;
constexpr int first_port_at = 9; // Clear of the labels on the next edge.

/// The idle portals have the digits 0 to 3.
Label label_for(char symbol, const std::string& labels) {
    if (symbol == 'A' || symbol == 'Z') {
        return {{symbol, symbol}};
    }
    const bool is_idle = symbol >= '0' && symbol <= '3';
    const std::size_t portal = static_cast<unsigned char>(symbol - 'b');
    if (!is_idle && 3 * portal < labels.size()) {
        return {{labels[3 * portal], labels[3 * portal + 1]}};
    }
    const auto letter = static_cast<char>(is_idle ? 'V' + symbol - '0' : 'B' + portal);
    return {{letter, letter}};
}

/// Each row of an edge gets a first and a last character that stand for its two corners.
std::array<Strip, 4> edges_of(const Sketch& sketch) {
    std::array<Strip, 4> edges;
    Strip rest = sketch.rows;
    for (std::string& row : rest) {
        row.insert(0, 1, ':').append(4, ':');
    }
    for (int edge = 0; edge < 4; ++edge) {
        const std::size_t corner = rest[0].find(':', 1);
        const bool is_entered = rest[1][0] == '.' || rest[3][0] == '.';
        const std::array idle{static_cast<char>('0' + edge), '.', '.', '.',
                              static_cast<char>('0' + (edge + 1) % 4)};
        for (std::size_t y = 0; y < rest.size(); ++y) {
            std::string& row = edges[edge][y] = rest[y].substr(0, corner + 1);
            rest[y].erase(0, corner);
            if (sketch.has_idle_portals) {
                is_entered ? row.insert(corner, {' ', idle[y]}) : row.insert(1, {idle[y], ' '});
            }
        }
    }
    return edges;
}

void draw_edge(Canvas& canvas, const Ring& ring, const Strip& edge, int turns,
               const std::string& labels) {
    const int length = turns % 2 == 0 ? ring.width : ring.height;
    for (int y = outer_rim; y <= inner_rim; ++y) {
        const std::string& row = edge[y - outer_rim];
        // A corridor around a corner keeps its distance from the rim.
        for (int x = y; x < length - y; ++x) {
            const char symbol =
                row[std::clamp<int>(x - first_port_at + 1, 0, static_cast<int>(row.size()) - 1)];
            const Point at = turned({x, y}, length, ring.width + ring.height - length, turns);
            if (symbol == '.') {
                canvas[at] = '.';
            } else if (symbol != ' ' && symbol != ':') {
                const Direction facing = y == outer_rim ? Direction::up : Direction::down;
                canvas.draw({.label = label_for(symbol, labels),
                             .facing = directions[(index(facing) + turns) % directions.size()],
                             .at = at,
                             .place = {}});
            }
        }
    }
}

std::string draw_at_size(const Sketch& sketch, const std::array<Strip, 4>& edges, int side,
                         int turns) {
    const Ring ring{side + (turns % 2 == 0 ? sketch.extra_width : sketch.extra_height),
                    side + (turns % 2 == 0 ? sketch.extra_height : sketch.extra_width),
                    inner_rim - outer_rim + 1};
    Canvas canvas(ring);
    for (int edge = 0; edge < 4; ++edge) {
        draw_edge(canvas, ring, edges[edge], (edge + turns) % 4, sketch.labels);
    }
    return std::move(canvas.text);
}

} // namespace

bool is_crowded(std::string_view maze) {
    const std::vector<std::string_view> lines = split(maze.substr(0, maze.size() - 1), '\n');
    for (std::size_t y = outer_rim; y < lines.size() - outer_rim; ++y) {
        if (lines[y].find('#') == std::string_view::npos) {
            return true;
        }
        for (std::size_t x = 1; x + 1 < lines[y].size(); ++x) {
            const bool has_letter_aslant =
                is_letter(lines[y + 1][x - 1]) || is_letter(lines[y + 1][x + 1]);
            if (is_letter(lines[y][x]) && has_letter_aslant) {
                return true;
            }
        }
    }
    return false;
}

std::string draw(const Sketch& sketch, int turns) {
    const std::array<Strip, 4> edges = edges_of(sketch);
    int columns = 7;
    for (const Strip& edge : edges) {
        columns = std::max(columns, static_cast<int>(edge[0].size()) - 2);
    }
    // A side that is 1 more than a multiple of 4 has no port at its middle.
    for (int side = (columns + 2 * first_port_at + 2) / 4 * 4 + 1;; side += 4) {
        std::string text = draw_at_size(sketch, edges, side, turns);
        if (!is_crowded(text)) {
            return text;
        }
    }
}

} // namespace donut
