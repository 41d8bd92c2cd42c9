// Works out each side of the ring by turning it to the top.
#include "donut/generate/ring.hpp"

#include <algorithm>
#include <numeric>

namespace donut {
namespace {

constexpr int margin = 2;

/// A quarter turn clockwise, `turns` times.
Point turned(Point at, int turns, int size) {
    for (; turns > 0; --turns) {
        at = {size - 1 - at.y, at.x};
    }
    return at;
}

std::vector<int> numbers(int first, int count) {
    std::vector<int> list(count);
    std::iota(list.begin(), list.end(), first);
    return list;
}

} // namespace

bool Ring::holds(Point at) const {
    const int inset = std::min({at.x, at.y, size - 1 - at.x, size - 1 - at.y});
    return inset >= margin && inset < margin + thickness;
}

std::array<int, 2> Ring::spokes_around(Point cell) const {
    int side = 0;
    for (; cell.x < first_spoke_at() || cell.y >= first_spoke_at(); ++side) {
        cell = turned(cell, 3, size);
    }
    const int along = (cell.x - first_spoke_at()) / 2;
    const int next_side = (side + 1) * spokes_on_side();
    const int spoke = side * spokes_on_side() + along;
    return spoke < next_side ? std::array{spoke, spoke}
                             : std::array{next_side - 1, next_side % spokes()};
}

Port Ring::port_on(int spoke, Side side) const {
    const int turns = spoke / spokes_on_side();
    const bool outer = side == Side::outer;
    const Point on_top{first_spoke_at() + 2 * (spoke % spokes_on_side()),
                       outer ? margin : margin + thickness - 1};
    return {.side = side,
            .facing = directions[(index(outer ? Direction::up : Direction::down) + turns) %
                                 directions.size()],
            .at = turned(on_top, turns, size),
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
