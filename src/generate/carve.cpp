// Layout to text: grows the corridors of each region, and labels the ports.
//
// Each region first grows a tree over its own spokes, which joins its ports. Then all compete for
// the cells between them, which hides the straight borders. The time is linear in the area.
#include "donut/generate/ring.hpp"

#include <algorithm>
#include <numeric>

namespace donut {
namespace {

class Canvas {
public:
    explicit Canvas(const Ring& ring)
        : ring_(ring), text_(slot({0, ring.height}), '\n'),
          regions_(cell_slot({1, ring.height}), no_region) {
        for (int y = 0; y < ring.height; ++y) {
            for (int x = 0; x < ring.width; ++x) {
                text_[slot({x, y})] = ring.holds({x, y}) ? '#' : ' ';
            }
        }
    }

    bool is_free(Point cell) const { return text_[slot(cell)] == '#'; }
    int region(Point cell) const { return regions_[cell_slot(cell)]; }
    void open(Point at) { text_[slot(at)] = '.'; }

    void claim(Point cell, int region) {
        open(cell);
        regions_[cell_slot(cell)] = static_cast<std::int16_t>(region);
    }

    void draw(const Port& port) {
        open(port.at);
        for (const int letter : {0, 1}) {
            text_[slot(port.letter_at(letter))] = port.label.letters[letter];
        }
    }

    /// Visits the cells that belong to a region, in reading order.
    template <class Visit>
    void for_each_claimed(Visit visit) const {
        for (int y = 1; y < ring_.height; y += 2) {
            for (int x = 1; x < ring_.width; x += 2) {
                if (region({x, y}) != no_region) {
                    visit(Point{x, y});
                }
            }
        }
    }

    std::string finish() && { return std::move(text_); }

private:
    std::size_t slot(Point at) const {
        return static_cast<std::size_t>(at.y) * (ring_.width + 1) + at.x;
    }
    std::size_t cell_slot(Point cell) const {
        return static_cast<std::size_t>(cell.y / 2) * (ring_.width / 2) + cell.x / 2;
    }

    Ring ring_;
    std::string text_;
    std::vector<std::int16_t> regions_;
};

/// Going on from the newest cell makes corridors wind; going on from any makes them branch.
template <class Allowed>
void grow(Canvas& canvas, std::vector<Point> active, Allowed allowed, Random& random) {
    constexpr double branching = 0.25;
    while (!active.empty()) {
        if (random.chance(branching)) {
            std::swap(active[random.below(active.size())], active.back());
        }
        const Point cell = active.back();
        std::array<Direction, directions.size()> ways{};
        std::size_t count = 0;
        for (const Direction way : directions) {
            if (const Point next = step(cell, way, 2); canvas.is_free(next) && allowed(next)) {
                ways[count++] = way;
            }
        }
        if (count == 0) {
            active.pop_back();
            continue;
        }
        const Direction way = ways[random.below(count)];
        canvas.open(step(cell, way));
        canvas.claim(step(cell, way, 2), canvas.region(cell));
        active.push_back(step(cell, way, 2));
    }
}

void fill_gaps(Canvas& canvas, Random& random) {
    std::vector<Point> border;
    canvas.for_each_claimed([&](Point cell) {
        if (std::ranges::any_of(
                directions, [&](Direction way) { return canvas.is_free(step(cell, way, 2)); })) {
            border.push_back(cell);
        }
    });
    grow(canvas, std::move(border), [](Point) { return true; }, random);
}

void open_loops(Canvas& canvas, double share, Random& random) {
    canvas.for_each_claimed([&](Point cell) {
        for (const Direction way : {Direction::right, Direction::down}) {
            if (canvas.region(step(cell, way, 2)) == canvas.region(cell) && random.chance(share)) {
                canvas.open(step(cell, way));
            }
        }
    });
}

} // namespace

std::string carve(const Layout& layout, double loops, Random& random) {
    std::vector<int> labels(max_portals);
    std::iota(labels.begin(), labels.end(), start_label.number() + 1);
    random.shuffle(labels);

    Canvas canvas(layout.ring);
    for (PortId id = 0; id < layout.spoke_of_port.size(); ++id) {
        Port port = layout.ring.port_on(layout.spoke_of_port[id], side_of(id));
        const Label fixed = id == start_port ? start_label : goal_label;
        port.label = is_portal(id) ? Label::from_number(labels[id / 2 - 1]) : fixed;
        canvas.draw(port);
        if (const Point cell = step(port.at, port.facing, -1); canvas.is_free(cell)) {
            const int region = layout.region_at(cell);
            canvas.claim(cell, region);
            grow(
                canvas, {cell}, [&](Point next) { return layout.region_at(next) == region; },
                random);
        }
    }
    fill_gaps(canvas, random);
    open_loops(canvas, loops, random);
    return std::move(canvas).finish();
}

} // namespace donut
