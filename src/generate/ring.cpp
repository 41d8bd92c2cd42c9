// Works out each side of the ring by turning it to the top.
#include "donut/generate/ring.hpp"

#include <algorithm>
#include <numeric>

namespace donut {
namespace {

constexpr int margin = 2;

/// Where a point would be if the ring were turned so that this edge is on top.
Point to_top(const Ring& ring, int edge, Point at) {
    return turned(at, ring.width, ring.height, (4 - edge) % 4);
}

Point from_top(const Ring& ring, int edge, Point at) {
    return edge % 2 == 0 ? turned(at, ring.width, ring.height, edge)
                         : turned(at, ring.height, ring.width, edge);
}

std::vector<int> numbers(int first, int count) {
    std::vector<int> list(count);
    std::iota(list.begin(), list.end(), first);
    return list;
}

} // namespace

Canvas::Canvas(const Ring& ring)
    : width(ring.width), text(static_cast<std::size_t>(width + 1) * ring.height, '\n') {
    for (int y = 0; y < ring.height; ++y) {
        for (int x = 0; x < width; ++x) {
            const int inset = std::min({x, y, width - 1 - x, ring.height - 1 - y});
            (*this)[{x, y}] = inset >= margin && inset < margin + ring.thickness ? '#' : ' ';
        }
    }
}

void Canvas::draw(const Port& port) {
    (*this)[port.at] = '.';
    for (const int letter : {0, 1}) {
        (*this)[port.letter_at(letter)] = port.label.letters[letter];
    }
}

std::array<int, 2> Ring::spokes_around(Point cell) const {
    // Each edge has the corner after it.
    for (int edge = 0, first = 0;; first += spokes_on(edge++)) {
        const Point at = to_top(*this, edge, cell);
        if (at.x >= first_spoke_at() && at.y < first_spoke_at()) {
            const int spoke = first + (at.x - first_spoke_at()) / 2;
            const int end = first + spokes_on(edge);
            return spoke < end ? std::array{spoke, spoke} : std::array{end - 1, end % spokes()};
        }
    }
}

Port Ring::port_on(int spoke, Side side) const {
    int edge = 0;
    while (spoke >= spokes_on(edge)) {
        spoke -= spokes_on(edge++);
    }
    const bool outer = side == Side::outer;
    const Point on_top{first_spoke_at() + 2 * spoke, outer ? margin : margin + thickness - 1};
    return {
        .side = side,
        .facing =
            directions[(index(outer ? Direction::up : Direction::down) + edge) % directions.size()],
        .at = from_top(*this, edge, on_top),
        .place = {}};
}

void Layout::place(const Wiring& wiring, int region, int first, int count, Random& random) {
    std::vector<int> spokes = numbers(first, count);
    for (int& spoke : spokes) {
        spoke %= ring.spokes();
        region_of_spoke[spoke] = region;
    }
    for (const auto* rim : {&wiring.regions[region].outer, &wiring.regions[region].inner}) {
        random.shuffle(spokes);
        for (std::size_t i = 0; i < rim->size(); ++i) {
            spoke_of_port[(*rim)[i]] = spokes[i];
        }
    }
}

int Layout::region_at(Point cell) const {
    const auto [before, after] = ring.spokes_around(cell);
    return region_of_spoke[before] == region_of_spoke[after] ? region_of_spoke[before] : no_region;
}

Layout random_layout(Ring ring, const Wiring& wiring, Random& random) {
    Layout layout(ring, wiring);
    std::vector<int> order = numbers(0, static_cast<int>(wiring.regions.size()));
    random.shuffle(order);
    const int turn = random.below(ring.spokes());
    const int needed = wiring.spokes();
    int placed = 0;
    for (const int region : order) {
        const int least = wiring.regions[region].spokes();
        const int first = placed * ring.spokes() / needed;
        placed += least;
        const int share = placed * ring.spokes() / needed - first;
        layout.place(wiring, region, turn + first, std::max(least, share - share / 4), random);
    }
    return layout;
}

} // namespace donut
