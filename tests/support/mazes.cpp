// Writes the text of test mazes.
#include "support/mazes.hpp"

#include "donut/solver/contract/contract.hpp"
#include "donut/solver/parse/parse.hpp"

#include <fstream>
#include <sstream>

namespace donut::test {
namespace {

/// Walls with a margin of two, and a hole inside a band `thickness` wide.
std::vector<std::string> ring(int width, int height, int thickness) {
    std::vector<std::string> rows(height + 4, std::string(width + 4, ' '));
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            rows[y + 2][x + 2] =
                std::min({x, y, width - 1 - x, height - 1 - y}) < thickness ? '#' : ' ';
        }
    }
    return rows;
}

void add_port(std::vector<std::string>& rows, Point at, Direction facing, std::string_view label) {
    const Port port{.facing = facing, .at = at, .place = {}};
    rows[at.y][at.x] = '.';
    for (const int letter : {0, 1}) {
        rows[port.letter_at(letter).y][port.letter_at(letter).x] = label[letter];
    }
}

} // namespace

std::string project_file(const std::string& path) {
    std::ifstream file;
    file.exceptions(std::ios::failbit);
    file.open(DONUT_SOURCE_DIR "/" + path);
    return {std::istreambuf_iterator<char>(file), {}};
}

std::string example(int number) {
    return project_file("inputs/example-" + std::to_string(number) + ".txt");
}

std::vector<std::string> split_lines(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

std::string join_lines(const std::vector<std::string>& lines, const std::string& end) {
    std::string text;
    for (const std::string& line : lines) {
        text += line + end;
    }
    return text;
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = text.find(from); at != std::string::npos;
         at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

PortalGraph graph_of(const std::string& text) { return contract(parse(text).maze); }

std::string portal_label(int number) { return std::string(Label::from_number(number + 1).text()); }

std::string random_rubble(Dice& dice) {
    const int thickness = dice.roll(2, 7);
    const int width = 2 * thickness + (dice.roll(0, 9) == 0 ? dice.roll(45, 70) : dice.roll(9, 14));
    const int height = 2 * thickness + dice.roll(9, 12);
    std::vector<std::string> rows = ring(width, height, thickness);
    const int open_share = dice.roll(55, 110);
    for (std::string& row : rows) {
        std::ranges::replace_if(
            row, [&](char c) { return c == '#' && dice.roll(1, 100) <= open_share; }, '.');
    }
    const auto place = [&](const std::string& label, Side side) {
        const int inset = side == Side::outer ? 2 : 1 + thickness;
        for (;;) {
            const Direction wall = directions[dice.roll(0, 3)];
            const int x = dice.roll(thickness + 5, width - thickness - 2);
            const int y = dice.roll(thickness + 5, height - thickness - 2);
            const Point at = std::array<Point, 4>{{{width + 3 - inset, y},
                                                   {x, height + 3 - inset},
                                                   {inset, y},
                                                   {x, inset}}}[index(wall)];
            const Direction facing = side == Side::outer ? wall : opposite(wall);
            if (const Point beside = step(at, facing); rows[beside.y][beside.x] == ' ') {
                add_port(rows, at, facing, label);
                return;
            }
        }
    };
    for (const char* label : {"AA", "ZZ"}) {
        place(label, dice.roll(0, 4) == 0 ? Side::inner : Side::outer);
    }
    for (int portal = dice.roll(0, 5); portal > 0; --portal) {
        place(portal_label(portal), Side::inner);
        place(portal_label(portal), Side::outer);
    }
    return join_lines(rows);
}

std::string random_patch(Dice& dice) {
    const int width = dice.roll(3, 7);
    const int height = dice.roll(1, 5);
    std::vector<std::string> rows = ring(width, height, width);
    const int open_share = dice.roll(5, 11);
    for (std::string& row : rows) {
        std::ranges::replace_if(
            row, [&](char c) { return c == '#' && dice.roll(1, 10) <= open_share; }, '.');
    }
    const std::array labels{"AA", "ZZ", "BC", "BC", "de", "de"};
    for (int placed = 0, count = 2 * dice.roll(1, 3); placed < count;) {
        const Direction facing = directions[dice.roll(0, 3)];
        const int x = dice.roll(2, width + 1);
        const int y = dice.roll(2, height + 1);
        const Point at =
            std::array<Point, 4>{{{width + 1, y}, {x, height + 1}, {2, y}, {x, 2}}}[index(facing)];
        if (const Point beside = step(at, facing); rows[beside.y][beside.x] == ' ') {
            add_port(rows, at, facing, labels[placed++]);
        }
    }
    return join_lines(rows);
}

std::string random_comb(Dice& dice) {
    const int portals = dice.roll(2, 12);
    std::vector<std::string> outer;
    for (int portal = 0; portal < portals; ++portal) {
        outer.insert(outer.begin() + dice.roll(0, portal), portal_label(portal));
    }
    std::vector<Region> regions(1);
    for (int portal = 0; portal < portals; ++portal) {
        if (dice.roll(0, 4) > 0) {
            regions.emplace_back();
        }
        regions.back().inner += portal_label(portal);
        regions[regions.size() - (dice.roll(0, 9) == 0 && regions.size() > 1 ? 2 : 1)].outer +=
            outer[portal];
    }
    for (const char* label : {"AA", "ZZ"}) {
        regions[dice.roll(0, static_cast<int>(regions.size()) - 1)].outer += label;
    }
    return comb(regions);
}

std::string comb(const std::vector<Region>& regions) {
    const auto span = [](const Region& region) {
        return static_cast<int>(std::max(region.outer.size(), region.inner.size()));
    };
    int width = 8;
    for (const Region& region : regions) {
        width += span(region);
    }
    std::vector<std::string> rows = ring(width, 9, 3);
    int x = 6;
    for (const Region& region : regions) {
        for (int k = 0; k < span(region); k += 2) {
            if (k < std::ssize(region.outer)) {
                add_port(rows, {x + k, 2}, Direction::up, region.outer.substr(k, 2));
            }
            if (k < std::ssize(region.inner)) {
                add_port(rows, {x + k, 4}, Direction::down, region.inner.substr(k, 2));
            }
        }
        std::fill_n(rows[3].begin() + x, std::max(0, span(region) - 1), '.');
        x += span(region);
    }
    return join_lines(rows);
}

} // namespace donut::test
