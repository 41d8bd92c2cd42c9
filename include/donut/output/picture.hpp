// A route laid on the tiles: all that the terminal and the SVG picture have in common.
//
// Levels are grouped into a few bands, each with a colour. Part 2 crosses one corridor on many
// levels, so such a corridor is striped with the colours of all their bands.
#pragma once

#include "donut/output/style.hpp"
#include "donut/solver/search/trail.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace donut {

struct Colour {
    std::string_view svg;
    std::string_view terminal;
};

/// In the SVG each is darker than the one before, so their order survives colour blindness. A
/// terminal may be light or dark, so there each has a contrast of 3 to 1 with both white and black.
inline constexpr std::array<Colour, 6> band_colours{{{"#f9f871", "38;5;64"},
                                                     {"#ffc430", "38;5;136"},
                                                     {"#fb9140", "38;5;166"},
                                                     {"#ee6168", "38;5;162"},
                                                     {"#c844b0", "38;5;129"},
                                                     {"#7a4df0", "38;5;63"}}};

/// The levels that the route is on during one slice of its steps.
struct Slice {
    int shallowest;
    int deepest;
    int last;
};

struct Picture {
    const Maze& maze;
    const PortalGraph& graph;
    const Solution& solution;
    std::optional<int> only_level;
    int deepest = deepest_level(graph, solution);
    Trail trail = {}; ///< Found with `band_bit`.

    const Mark& mark(Point at) const { return trail.marks[trail.slot(at)]; }

    bool has_levels() const { return solution.steps && solution.part == Part::two; }
    int levels_in_band() const { return deepest / static_cast<int>(band_colours.size()) + 1; }
    int band_of(int level) const { return level / levels_in_band(); }
    unsigned band_bit(int level) const {
        return only_level.value_or(level) == level ? 1U << band_of(level) : 0;
    }
    int band_count() const { return band_of(deepest) + 1; }
    std::string band_name(int band) const;
    const Colour& colour(int band) const;

    /// The band whose turn it is in the stripes at a tile of the route.
    int band_at(Point at) const;

    std::vector<Slice> profile(int slices) const;
    std::string caption() const;
};

void write_svg(std::string_view source, const Picture& picture, const Sink& sink);

void write_terminal_picture(const Picture& picture, Paint paint, const Sink& sink);

} // namespace donut
