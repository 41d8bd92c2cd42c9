// A route laid on the tiles: all that the terminal and the SVG picture have in common.
//
// Levels are grouped into a few bands, each with a colour. Part 2 crosses one corridor on many
// levels, so such a corridor is striped with the colours of all their bands.
#pragma once

#include "donut/output/style.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace donut {

struct Colour {
    std::string_view svg;
    std::string_view terminal;
};

/// Each is darker than the one before, so their order survives any kind of colour blindness.
inline constexpr std::array<Colour, 6> band_colours{{{"#f9f871", "38;5;220"},
                                                     {"#ffc430", "38;5;214"},
                                                     {"#fb9140", "38;5;208"},
                                                     {"#ee6168", "38;5;203"},
                                                     {"#c844b0", "38;5;170"},
                                                     {"#7a4df0", "38;5;99"}}};

struct Mark {
    std::uint8_t exits = 0; ///< Where the route goes on from this tile.
    std::uint8_t bands = 0; ///< A bit for each band that the route crosses it in.
    bool reached = false;   ///< With no route: whether it can be reached from AA.
};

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
    int deepest;
    std::vector<Mark> marks;
    std::vector<bool> port_used;

    /// Throws InputError if there is a route and it never visits `level`.
    Picture(const Maze& drawn, const PortalGraph& contracted, const Solution& solved,
            std::optional<int> level);

    std::size_t slot(Point at) const {
        return static_cast<std::size_t>(at.y) * maze.open.width + at.x;
    }
    const Mark& mark(Point at) const { return marks[slot(at)]; }

    bool has_levels() const { return solution.steps && solution.part == Part::two; }
    int levels_in_band() const { return deepest / static_cast<int>(band_colours.size()) + 1; }
    int band_of(int level) const { return level / levels_in_band(); }
    int band_count() const { return band_of(deepest) + 1; }
    std::string band_name(int band) const;
    const Colour& colour(int band) const;

    /// The band whose turn it is in the stripes at a tile of the route.
    int band_at(Point at) const;

    std::vector<Slice> profile(int slices) const;
    std::string caption() const;
};

} // namespace donut
