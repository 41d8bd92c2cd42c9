// Layout to text: grows the corridors of each region, and labels the ports.
//
// Each region first grows a tree over its own spokes, which joins its ports. Then all compete for
// the cells between them, which hides the straight borders. The time is linear in the area.
#include "donut/generate/ring.hpp"

#include <algorithm>
#include <numeric>

namespace donut {
namespace {

/// A canvas, and the region that has claimed each of its cells.
struct Plot {
    Ring ring;
    Canvas canvas{ring};
    std::vector<std::int16_t> regions =
        std::vector<std::int16_t>(slot({1, ring.height}), no_region);

    std::size_t slot(Point cell) const {
        return static_cast<std::size_t>(cell.y / 2) * (ring.width / 2) + cell.x / 2;
    }
    bool is_free(Point cell) { return canvas[cell] == '#'; }
    int region(Point cell) const { return regions[slot(cell)]; }
    void open(Point at) { canvas[at] = '.'; }

    void claim(Point cell, int region) {
        open(cell);
        regions[slot(cell)] = static_cast<std::int16_t>(region);
    }

    /// Visits the cells that belong to a region, in reading order.
    template <class Visit>
    void for_each_claimed(Visit visit) const {
        for (int y = 1; y < ring.height; y += 2) {
            for (int x = 1; x < ring.width; x += 2) {
                if (region({x, y}) != no_region) {
                    visit(Point{x, y});
                }
            }
        }
    }
};

/// Going on from the newest cell makes corridors wind; going on from any makes them branch.
template <class Allowed>
void grow(Plot& plot, std::vector<Point> active, Allowed allowed, Random& random) {
    constexpr double branching = 0.25;
    while (!active.empty()) {
        if (random.chance(branching)) {
            std::swap(active[random.below(active.size())], active.back());
        }
        const Point cell = active.back();
        std::array<Direction, directions.size()> ways{};
        std::size_t count = 0;
        for (const Direction way : directions) {
            if (const Point next = step(cell, way, 2); plot.is_free(next) && allowed(next)) {
                ways[count++] = way;
            }
        }
        if (count == 0) {
            active.pop_back();
            continue;
        }
        const Direction way = ways[random.below(count)];
        plot.open(step(cell, way));
        plot.claim(step(cell, way, 2), plot.region(cell));
        active.push_back(step(cell, way, 2));
    }
}

void fill_gaps(Plot& plot, Random& random) {
    std::vector<Point> border;
    plot.for_each_claimed([&](Point cell) {
        if (std::ranges::any_of(directions,
                                [&](Direction way) { return plot.is_free(step(cell, way, 2)); })) {
            border.push_back(cell);
        }
    });
    grow(plot, std::move(border), [](Point) { return true; }, random);
}

void open_loops(Plot& plot, double share, Random& random) {
    plot.for_each_claimed([&](Point cell) {
        for (const Direction way : {Direction::right, Direction::down}) {
            if (plot.region(step(cell, way, 2)) == plot.region(cell) && random.chance(share)) {
                plot.open(step(cell, way));
            }
        }
    });
}

} // namespace

std::string carve(const Layout& layout, double loops, Random& random) {
    std::vector<int> labels(max_portals);
    std::iota(labels.begin(), labels.end(), start_label.number() + 1);
    random.shuffle(labels);

    Plot plot{layout.ring};
    for (PortId id = 0; id < layout.spoke_of_port.size(); ++id) {
        Port port = layout.ring.port_on(layout.spoke_of_port[id], side_of(id));
        const Label fixed = id == start_port ? start_label : goal_label;
        port.label = is_portal(id) ? Label::from_number(labels[id / 2 - 1]) : fixed;
        plot.canvas.draw(port);
        if (const Point cell = step(port.at, port.facing, -1); plot.is_free(cell)) {
            const int region = layout.region_at(cell);
            plot.claim(cell, region);
            grow(
                plot, {cell}, [&](Point next) { return layout.region_at(next) == region; }, random);
        }
    }
    fill_gaps(plot, random);
    open_loops(plot, loops, random);
    return std::move(plot.canvas.text);
}

} // namespace donut
