// The maze and its route as one self-contained SVG image.
//
// It brings its own dark background, so it reads the same on a light or a dark page.
#include "donut/output/picture.hpp"

#include <fmt/format.h>

#include <utility>

namespace donut {
namespace {

constexpr int margin = 3;   // Tiles around the maze, for its labels.
constexpr int padding = 24; // Pixels around everything.
constexpr int heading_height = 76;
constexpr int plot_height = 130;
constexpr int footer_height = plot_height + 100;

constexpr std::string_view style = R"(<style>
text{font-family:"DejaVu Sans",Verdana,sans-serif;font-size:13px;fill:#aab2c8}
.title{font-size:19px;font-weight:bold;fill:#f2f4fa}
.route{fill:none;stroke-width:.72;stroke-linecap:round}
.port text{font-family:"DejaVu Sans Mono",Menlo,monospace;font-size:1.15px;font-weight:bold;text-anchor:middle;fill:#c3cadd}
.port rect{fill:#39415c}
.port path{fill:none;stroke:#8892b0;stroke-width:.09;stroke-dasharray:.4 .4;opacity:.55}
.used rect{fill:#6fd3f7}.end rect{fill:#fff}.used text,.end text{fill:#10131c}
.used path{stroke:#6fd3f7;stroke-width:.13;stroke-dasharray:none}
</style>
)";

/// Writes a path once it is long, or at the end. libxml2 refuses an attribute of over 10 MB.
void write_path(std::string_view paint, std::string_view colour, std::string& data, bool last,
                const Sink& sink) {
    if (data.size() > (last ? 0 : 1U << 15U)) {
        sink(fmt::format("<path {}=\"{}\" d=\"{}\"/>\n", paint, colour, std::exchange(data, {})));
    }
}

/// The tiles that pass the test, with each run along a row merged.
template <class Test>
void write_tiles(const Grid& grid, std::string_view fill, Test test, const Sink& sink) {
    std::string runs;
    for (int y = 0; y < grid.height; ++y) {
        for (int x = 0; x < grid.width; ++x) {
            const int first = x;
            while (x < grid.width && test(Point{x, y})) {
                ++x;
            }
            runs += x > first ? fmt::format("M{0} {1}h{2}v1h-{2}z", first, y, x - first) : "";
            write_path("fill", fill, runs, false, sink);
        }
    }
    write_path("fill", fill, runs, true, sink);
}

void write_route(const Picture& picture, const Sink& sink) {
    std::vector<std::string> strokes(picture.band_count());
    for (int y = 0; y < picture.maze.open.height; ++y) {
        for (int x = 0; x < picture.maze.open.width; ++x) {
            if (const Mark& mark = picture.mark({x, y}); mark.bands != 0) {
                const auto goes = [&](Direction way) { return mark.exits >> index(way) & 1U; };
                const int band = picture.band_at({x, y});
                strokes[band] += fmt::format("M{0} {1}h{2}M{0} {1}v{3}", x, y,
                                             goes(Direction::right), goes(Direction::down));
                write_path("stroke", picture.colour(band).svg, strokes[band], false, sink);
            }
        }
        // Row by row, so that each stripe is drawn over the end of the one before.
        for (int band = 0; band < picture.band_count(); ++band) {
            write_path("stroke", picture.colour(band).svg, strokes[band], true, sink);
        }
    }
}

struct Spot {
    double x;
    double y;
};

Spot label_centre(const Port& port) {
    return {(port.letter_at(0).x + port.letter_at(1).x) / 2.0,
            (port.letter_at(0).y + port.letter_at(1).y) / 2.0};
}

std::string badge(const Port& port) {
    const auto [x, y] = label_centre(port);
    return fmt::format(
        R"(<rect x="{:.1f}" y="{:.1f}" width="1.8" height="1.6" rx=".4"/><text x="{}" y="{:.2f}">{}</text>)",
        x - 0.9, y - 0.8, x, y + 0.42, port.label.text());
}

/// A curve between a portal's ends, bowed towards the hole, where it hides least.
std::string link(const Picture& picture, PortId port) {
    const Spot from = label_centre(picture.maze.ports[port]);
    const Spot to = label_centre(picture.maze.ports[twin(port)]);
    return fmt::format(R"(<path d="M{} {}Q{} {} {} {}"/>)", from.x, from.y,
                       (from.x + to.x + picture.maze.open.width) / 4,
                       (from.y + to.y + picture.maze.open.height) / 4, to.x, to.y);
}

void write_ports(const Picture& picture, const Sink& sink) {
    const std::vector<Port>& ports = picture.maze.ports;
    const auto look = [&](PortId port) {
        return picture.trail.port_used[port] || picture.trail.port_used[twin(port)] ? " used" : "";
    };
    for (PortId port = first_portal_port; port < ports.size(); port += 2) {
        sink(fmt::format("<g class=\"port{}\">{}</g>\n", look(port), link(picture, port)));
    }
    for (PortId port = 0; port < ports.size(); ++port) {
        sink(fmt::format("<g class=\"port{}\">{}</g>\n", is_portal(port) ? look(port) : " end",
                         badge(ports[port])));
    }
    for (const PortId port : {start_port, goal_port}) {
        sink(fmt::format("<circle cx=\"{}\" cy=\"{}\" r=\".6\" fill=\"#fff\"/>\n", ports[port].at.x,
                         ports[port].at.y));
    }
}

void write_maze(const Picture& picture, const Sink& sink) {
    const Maze& maze = picture.maze;
    write_tiles(maze.walls, "#2e3550", [&](Point at) { return maze.walls.has(at); }, sink);
    write_tiles(
        maze.walls, band_colours[1].svg, [&](Point at) { return picture.mark(at).reached; }, sink);
    sink("<g transform=\"translate(.5 .5)\">\n<g class=\"route\">\n");
    write_route(picture, sink);
    sink("</g>\n");
    write_ports(picture, sink);
    sink("</g>\n");
}

void write_legend(const Picture& picture, const Sink& sink) {
    constexpr std::size_t letter_width = 8;
    sink("<text y=\"12\">level</text>\n");
    std::size_t x = 48;
    for (int band = 0; band < picture.band_count(); ++band) {
        const std::string levels = picture.band_name(band);
        sink(fmt::format("<rect x=\"{}\" y=\"1\" width=\"13\" height=\"13\" rx=\"3\" "
                         "fill=\"{}\"/><text x=\"{}\" y=\"12\">{}</text>\n",
                         x, picture.colour(band).svg, x + 18, levels));
        x += 32 + letter_width * levels.size();
    }
    if (!picture.only_level && picture.deepest > 0) {
        sink("<text y=\"34\">A striped corridor is walked on levels of each of its "
             "colours.</text>\n");
    }
}

/// Level against steps, with down drawn downward.
void write_plot(const Picture& picture, int width, const Sink& sink) {
    const auto height_of = [&](double level) {
        return level * plot_height / std::max(1, picture.deepest);
    };
    sink(
        fmt::format(R"(<linearGradient id="levels" gradientUnits="userSpaceOnUse" x2="0" y2="{}">)",
                    plot_height));
    for (int band = 0; band < picture.band_count(); ++band) {
        for (const int edge : {band, band + 1}) {
            const double offset = height_of(edge * picture.levels_in_band() - 0.5) / plot_height;
            sink(fmt::format(R"(<stop offset="{:.3f}" stop-color="{}"/>)",
                             std::clamp(offset, 0.0, 1.0), picture.colour(band).svg));
        }
    }
    std::string line = "M0 0";
    int x = 0;
    for (const Slice& slice : picture.profile(width)) {
        if (slice.shallowest != slice.deepest) {
            line += fmt::format("H{}V{:.1f}V{:.1f}V{:.1f}", x, height_of(slice.shallowest),
                                height_of(slice.deepest), height_of(slice.last));
        }
        ++x;
    }
    sink(fmt::format(R"svg(</linearGradient>
<path d="M0 0V{1}H{0}" fill="none" stroke="#39415c"/>
<path d="{2}H{0}" fill="none" stroke="url(#levels)" stroke-width="2" stroke-linejoin="round"/>
<g text-anchor="end"><text x="-8" y="5">0</text><text x="-8" y="{3}">level</text>
<text x="-8" y="{1}">{4}</text><text x="{0}" y="{5}">{6} steps</text></g><text y="{5}">0</text>
)svg",
                     width, plot_height, line, plot_height / 2 + 4, std::max(1, picture.deepest),
                     plot_height + 20, to_text(picture.solution.steps)));
    if (picture.only_level) {
        sink(fmt::format("<path d=\"M0 {:.1f}H{}\" stroke=\"#fff\" stroke-dasharray=\"2 5\"/>\n",
                         height_of(*picture.only_level), width));
    }
}

} // namespace

void write_svg(std::string_view source, const Picture& picture, const Sink& sink) {
    constexpr int plot_inset = 56;
    const int columns = picture.maze.open.width + 2 * margin;
    const int rows = picture.maze.open.height + 2 * margin;
    const int scale = std::clamp(1100 / std::max(columns, rows), 2, 18);
    const int width = std::max(columns * scale + 2 * padding, 820);
    const int maze_bottom = heading_height + rows * scale + padding / 2;
    const int height = maze_bottom + (picture.has_levels() ? footer_height : padding / 2);

    sink(fmt::format(
        R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}">
<title>{2}</title>
{4}<rect width="{0}" height="{1}" rx="14" fill="#10131c"/>
<text class="title" x="{5}" y="38">{3}</text><text x="{5}" y="60">{2}</text>
<g transform="translate({6} {7}) scale({8})">
)svg",
        width, height, with_entities(source), picture.caption(), style, padding,
        (width - picture.maze.open.width * scale) / 2, heading_height + margin * scale, scale));
    write_maze(picture, sink);
    sink("</g>\n");
    if (picture.has_levels()) {
        sink(fmt::format("<g transform=\"translate({} {})\">\n", padding, maze_bottom));
        write_legend(picture, sink);
        sink(fmt::format("<g transform=\"translate({} 60)\">\n", plot_inset));
        write_plot(picture, width - 2 * padding - plot_inset, sink);
        sink("</g>\n</g>\n");
    }
    sink("</svg>\n");
}

} // namespace donut
