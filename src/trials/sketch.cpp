// Draws each character where the turns take it. Labels are written afterwards, so that they still
// read left to right and top to bottom.
#include "donut/trials/sketch.hpp"

#include "donut/model/maze.hpp"

#include <algorithm>

namespace donut {
namespace {

constexpr int outer_rim = 2;
constexpr int inner_rim = 6;
constexpr int first_port_at = 9; // Clear of the labels on the next edge.

Label label_for(char symbol, const std::string& labels) {
    if (symbol == 'A' || symbol == 'Z') {
        return {{symbol, symbol}};
    }
    const bool digit = symbol >= '1' && symbol <= '3';
    const std::size_t portal = static_cast<unsigned char>(symbol - 'b');
    if (!digit && 3 * portal < labels.size()) {
        return {{labels[3 * portal], labels[3 * portal + 1]}};
    }
    const auto letter = static_cast<char>(digit ? 'W' + symbol - '1' : 'B' + portal);
    return {{letter, letter}};
}

struct Sheet {
    int width;
    int height;
    int turns;
    int row_size = (turns % 2 == 0 ? width : height) + 1;
    std::string text = std::string(row_size * (turns % 2 == 0 ? height : width), '\n');

    Point turned(Point at) const { return donut::turned(at, width, height, turns); }

    char& operator[](Point at) { return text[at.y * row_size + at.x]; }

    void add_port(Point at, Direction facing, Label label) {
        const Port port{.facing = directions[(index(facing) + turns) % directions.size()],
                        .at = turned(at),
                        .place = {}};
        (*this)[port.at] = '.';
        for (const int letter : {0, 1}) {
            (*this)[port.letter_at(letter)] = label.letters[letter];
        }
    }
};

} // namespace

std::string draw(const Sketch& sketch, int turns) {
    const auto columns = static_cast<int>(sketch.rows[0].size());
    const int side = (std::max(columns, 7) + 2 * first_port_at + 2) / 4 * 4 + 1;
    const int width = side + sketch.extra_width;
    const int height = side + sketch.extra_height;
    Sheet sheet{width, height, turns};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const int inset = std::min({x, y, width - 1 - x, height - 1 - y});
            sheet[sheet.turned({x, y})] = Span{outer_rim, inner_rim}.holds(inset) ? '#' : ' ';
        }
    }
    for (int y = outer_rim; y <= inner_rim; ++y) {
        Point at{first_port_at, y};
        for (const char symbol : sketch.rows[y - outer_rim]) {
            if (symbol == '.') {
                sheet[sheet.turned(at)] = '.';
            } else if (symbol != ' ') {
                sheet.add_port(at, y == outer_rim ? Direction::up : Direction::down,
                               label_for(symbol, sketch.labels));
            }
            ++at.x;
        }
    }
    const std::array<Point, 3> gates{{{width - 1 - outer_rim, height / 2 | 1},
                                      {width / 2 | 1, height - 1 - outer_rim},
                                      {outer_rim, height / 2 | 1}}};
    for (std::size_t edge = 0; edge < gates.size(); ++edge) {
        const Direction out = directions[edge];
        for (int inward = 0; inward < inner_rim - outer_rim; ++inward) {
            sheet[sheet.turned(step(gates[edge], out, -inward))] = '.';
        }
        sheet.add_port(gates[edge], out, label_for(sketch.other_edges[3 * edge], sketch.labels));
        sheet.add_port(step(gates[edge], out, outer_rim - inner_rim), opposite(out),
                       label_for(sketch.other_edges[3 * edge + 1], sketch.labels));
    }
    return std::move(sheet.text);
}

} // namespace donut
