// Bands, stripes and the profile of the depth.
#include "donut/output/picture.hpp"

#include <fmt/format.h>

namespace donut {

std::string Picture::band_name(int band) const {
    const int first = band * levels_in_band();
    const int last = std::min(deepest, first + levels_in_band() - 1);
    return first == last ? std::to_string(first) : fmt::format("{}-{}", first, last);
}

const Colour& Picture::colour(int band) const {
    return band_colours[band * (band_colours.size() - 1) / std::max(1, band_count() - 1)];
}

int Picture::band_at(Point at) const {
    constexpr int stripe_length = 2;
    unsigned bands = mark(at).bands;
    for (int turn = (at.x + at.y) / stripe_length % std::popcount(bands); turn > 0; --turn) {
        bands &= bands - 1;
    }
    return std::countr_zero(bands);
}

std::vector<Slice> Picture::profile(int slices) const {
    std::vector<Slice> found{{0, 0, 0}};
    const double slices_per_step = slices / static_cast<double>(solution.steps.value_or(0) + 1);
    for_each_leg(graph, solution, [&](const Leg& leg) {
        const int before = found.back().last;
        found.resize(static_cast<std::size_t>(static_cast<double>(leg.total) * slices_per_step) + 1,
                     {before, before, before});
        Slice& slice = found.back();
        slice = {std::min(slice.shallowest, leg.level), std::max(slice.deepest, leg.level),
                 leg.level};
    });
    found.resize(slices, {0, 0, 0});
    return found;
}

std::string Picture::caption() const {
    const std::string summary = route_summary(graph, solution);
    if (!solution.steps) {
        return summary + "; marked is all that can be reached from AA";
    }
    return only_level ? fmt::format("{}; level {} alone is shown", summary, *only_level) : summary;
}

} // namespace donut
