// A maze: its tiles and its ports.
//
// A port is an open tile with a label beside it. AA and ZZ have one port each; every other label
// has two, which make a portal.
#pragma once

#include "donut/solver/model/diagnostic.hpp"
#include "donut/solver/model/grid.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace donut {

inline constexpr std::size_t max_input_bytes = std::size_t{256} << 20U;
inline constexpr int alphabet = 26;
inline constexpr int label_count = alphabet * alphabet;
inline constexpr int max_portals = label_count - 2;

/// Two capital letters, in reading order.
struct Label {
    std::array<char, 2> letters;

    static constexpr Label from_number(int number) {
        return {{static_cast<char>('A' + number / alphabet),
                 static_cast<char>('A' + number % alphabet)}};
    }
    constexpr int number() const { return (letters[0] - 'A') * alphabet + (letters[1] - 'A'); }
    std::string_view text() const { return {letters.data(), letters.size()}; }
};

inline constexpr Label start_label{{'A', 'A'}};
inline constexpr Label goal_label{{'Z', 'Z'}};

enum class Side : std::uint8_t { inner, outer };

constexpr std::string_view name(Side side) { return side == Side::inner ? "inner" : "outer"; }

/// The change of level in a jump from this side, in part 2.
constexpr int descent(Side side) { return side == Side::inner ? 1 : -1; }

struct Port {
    Label label = {};
    Side side = Side::outer;
    Direction facing = Direction::up; ///< From the open tile to the label.
    Point at;                         ///< The open tile, in the grid.
    Place place;                      ///< The open tile, in the user's file.

    /// Where the first letter of the label stands. The second is to its right or below it.
    Point label_at() const { return step(at, facing, index(facing) < 2 ? 1 : 2); }
    Point letter_at(int letter) const {
        return step(label_at(), is_horizontal(facing) ? Direction::right : Direction::down, letter);
    }
};

/// An index into a maze's ports: AA, ZZ, and then each portal's two ends side by side.
using PortId = std::uint32_t;

inline constexpr PortId start_port = 0;
inline constexpr PortId goal_port = 1;
inline constexpr PortId first_portal_port = 2;

constexpr bool is_portal(PortId port) { return port >= first_portal_port; }
constexpr PortId twin(PortId port) { return port ^ 1U; }

struct Maze {
    Grid open;
    Grid walls;
    std::vector<Port> ports;

    std::size_t portals() const { return ports.size() / 2 - 1; }
};

/// Those of the open tiles that hold ports.
inline Grid port_tiles(const Grid& open, const std::vector<Port>& ports) {
    Grid tiles(open.width, open.height);
    for (const Port& port : ports) {
        tiles.add(tiles.tile(port.at));
    }
    return tiles;
}

} // namespace donut
