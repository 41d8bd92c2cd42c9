// The maze and its route in characters, one for each tile.
//
// Colour only adds to the picture. Without it, the route is still a line, doubled where it is
// striped, and the portals that it takes are still the only ones in capitals.
#include "donut/output/picture.hpp"

#include <fmt/format.h>

#include <map>

namespace donut {
namespace {

constexpr int label_room = 2;
constexpr std::string_view dim = "38;5;244";
constexpr std::string_view taken_portal = "1;38;5;31";
constexpr std::string_view start_or_goal = "1;7";

/// By exits: right is 1, down 2, left 4 and up 8.
using LineSet = std::array<std::string_view, 16>;
constexpr LineSet single_lines{"●", "━", "┃", "┏", "━", "━", "┓", "┳",
                               "┃", "┗", "┃", "┣", "┛", "┻", "┫", "╋"};
constexpr LineSet double_lines{"●", "═", "║", "╔", "═", "═", "╗", "╦",
                               "║", "╚", "║", "╠", "╝", "╩", "╣", "╬"};

struct Glyph {
    std::string text;
    std::string_view style = {};
};

/// What ports put over the tiles and the margins, by row and column.
using Overlay = std::map<std::array<int, 2>, Glyph>;

Overlay port_glyphs(const Picture& picture) {
    Overlay glyphs;
    for (PortId id = picture.graph.size(); id-- > 0;) {
        const Port& port = picture.maze.ports[id];
        const bool used = picture.trail.port_used[id];
        const std::string_view portal_style = used ? taken_portal : dim;
        for (const int letter : {0, 1}) {
            const Point at = port.letter_at(letter);
            const char capital = port.label.letters[letter];
            glyphs[{at.y, at.x}] = {std::string(1, used || !is_portal(id)
                                                       ? capital
                                                       : static_cast<char>(capital - 'A' + 'a')),
                                    is_portal(id) ? portal_style : start_or_goal};
        }
        if (!is_portal(id)) {
            glyphs[{port.at.y, port.at.x}] = {id == start_port ? "●" : "◆", "1"};
        }
    }
    return glyphs;
}

Glyph tile_glyph(const Picture& picture, Point at) {
    const Grid& walls = picture.maze.walls;
    if (at.x < 0 || at.y < 0 || at.x >= walls.width || at.y >= walls.height) {
        return {" "};
    }
    const Mark& mark = picture.mark(at);
    if (mark.bands != 0) {
        const LineSet& lines = std::has_single_bit(mark.bands) ? single_lines : double_lines;
        return {std::string(lines[mark.exits]), picture.colour(picture.band_at(at)).terminal};
    }
    if (mark.reached) {
        return {"•", picture.colour(0).terminal};
    }
    return walls.has(at) ? Glyph{"░", dim} : Glyph{" "};
}

std::string row_text(const Picture& picture, const Overlay& ports, int y, Paint paint) {
    std::string text;
    Glyph run;
    for (int x = -label_room; x < picture.maze.open.width + label_room; ++x) {
        const auto port = ports.find({y, x});
        const Glyph glyph = port != ports.end() ? port->second : tile_glyph(picture, {x, y});
        if (glyph.style != run.style) {
            text += paint(run.style, run.text);
            run = {"", glyph.style};
        }
        run.text += glyph.text;
    }
    return text + (run.style.empty() ? "" : paint(run.style, run.text)) + '\n';
}

std::string level_key(const Picture& picture, Paint paint) {
    constexpr std::array<std::string_view, 8> bars{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    constexpr int slices = 60;
    std::string text = "depth  ";
    for (const Slice& slice : picture.profile(slices)) {
        text += paint(picture.colour(picture.band_of(slice.deepest)).terminal,
                      bars[slice.deepest * (bars.size() - 1) / picture.deepest]);
    }
    text += "\nlevels";
    for (int band = 0; band < picture.band_count(); ++band) {
        text += ' ' + paint(picture.colour(band).terminal, '[' + picture.band_name(band) + ']');
    }
    return text + (picture.only_level ? "\n" : "  ══ is walked in several of these\n");
}

} // namespace

void write_terminal_picture(const Picture& picture, Paint paint, const Sink& sink) {
    const Overlay ports = port_glyphs(picture);
    for (int y = -label_room; y < picture.maze.open.height + label_room; ++y) {
        sink(row_text(picture, ports, y, paint));
    }
    sink(fmt::format("\n{}\n● AA  ◆ ZZ  portals {} are in capitals\n", picture.caption(),
                     picture.solution.steps ? "taken" : "reached"));
    if (picture.deepest > 0) {
        sink(level_key(picture, paint));
    }
}

} // namespace donut
