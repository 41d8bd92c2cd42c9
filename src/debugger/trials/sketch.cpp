// Draws each edge as if it were the top one, and turns it into place. Labels are written after the
// turn, so that they still read left to right and top to bottom.
#include "donut/debugger/trials/sketch.hpp"

#include "donut/generate/ring.hpp"

#include <algorithm>

namespace donut {
namespace {

constexpr int outer_rim = 2;
constexpr int inner_rim = 6;
constexpr int first_port_at = 9; // Clear of the labels on the next edge.

bool is_port(char symbol) { return symbol != ' ' && symbol != ':' && symbol != '.'; }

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
            } else if (is_port(symbol)) {
                const Direction facing = y == outer_rim ? Direction::up : Direction::down;
                canvas.draw({.label = label_for(symbol, labels),
                             .facing = directions[(index(facing) + turns) % directions.size()],
                             .at = at,
                             .place = {}});
            }
        }
    }
}

/// Labels beside one corner of the hole touch there, if each is as near to it as it can be. No real
/// input has that, and some solvers then pair the wrong letters.
bool would_touch_at_a_corner(const std::array<Strip, 4>& edges, int side) {
    const auto has_inner_port = [](const Strip& edge, int x) {
        const std::size_t column = x - first_port_at + 1;
        return column < edge.back().size() && is_port(edge.back()[column]);
    };
    for (std::size_t edge = 0; edge < edges.size(); ++edge) {
        if (has_inner_port(edges[edge], side - 1 - first_port_at) &&
            has_inner_port(edges[(edge + 1) % edges.size()], first_port_at)) {
            return true;
        }
    }
    return false;
}

/// In characters. It grows by 4 at a time, which keeps the middle of an edge on a wall.
int side_for(const std::array<Strip, 4>& edges) {
    int columns = 7;
    for (const Strip& edge : edges) {
        columns = std::max(columns, static_cast<int>(edge[0].size()) - 2);
    }
    const int side = (columns + 2 * first_port_at + 2) / 4 * 4 + 1;
    return would_touch_at_a_corner(edges, side) ? side + 4 : side;
}

} // namespace

std::string draw(const Sketch& sketch, int turns) {
    const std::array<Strip, 4> edges = edges_of(sketch);
    const int side = side_for(edges);
    const Ring ring{side + (turns % 2 == 0 ? sketch.extra_width : sketch.extra_height),
                    side + (turns % 2 == 0 ? sketch.extra_height : sketch.extra_width),
                    inner_rim - outer_rim + 1};
    Canvas canvas(ring);
    for (int edge = 0; edge < 4; ++edge) {
        draw_edge(canvas, ring, edges[edge], (edge + turns) % 4, sketch.labels);
    }
    return std::move(canvas.text);
}

} // namespace donut
