// Two mazes with extreme routes. Their wiring is fixed, and their corridors are left to chance.
#include "donut/generate/generate.hpp"

#include "donut/generate/ring.hpp"

namespace donut {

std::string deep_maze(Random& random) {
    constexpr Ring ring{45, 45, Ring::thinnest};
    constexpr int q = 6;
    constexpr int start = 0;
    constexpr int hub = 1;
    Wiring wiring{.regions = {{.outer = {start_port}}, {}}};
    wiring.add_chain(start, hub, 1);
    wiring.add_chain(hub, hub, q + 1);
    const Region near_end = wiring.regions[hub];
    wiring.add_chain(hub, hub, q);
    wiring.regions[hub].outer.push_back(goal_port);

    // The hub goes around the ring, from one end of the row of other regions to the other.
    Layout layout(ring, wiring);
    const int others = static_cast<int>(wiring.regions.size()) - 1;
    layout.place(wiring, hub, others, ring.spokes() - others, random);
    for (int spoke = 0; spoke < others; ++spoke) {
        layout.place(wiring, spoke == 0 ? start : spoke + 1, spoke, 1, random);
    }
    const auto move_to_ends = [&](const std::vector<PortId>& rim, std::size_t near) {
        for (std::size_t i = 0; i < rim.size(); ++i) {
            layout.spoke_of_port[rim[i]] =
                static_cast<int>(i < near ? ring.spokes() - 1 - i : others + i - near);
        }
    };
    move_to_ends(wiring.regions[hub].outer, near_end.outer.size());
    move_to_ends(wiring.regions[hub].inner, near_end.inner.size());
    return carve(layout, 0, random);
}

std::string long_maze(Random& random) {
    Wiring wiring{.regions = {{.outer = {start_port}}}};
    std::size_t top = 0;
    for (int dip = 0; dip < 4; ++dip) {
        const std::size_t bottom = wiring.regions.size();
        const std::size_t next_top = bottom + 1;
        wiring.regions.resize(next_top + 1);
        wiring.add_chain(top, bottom, 3);
        wiring.add_chain(next_top, bottom, 3);
        top = next_top;
    }
    wiring.regions[top].outer.push_back(goal_port);
    return carve(random_layout({81, 81, 25}, wiring, random), 0, random);
}

} // namespace donut
