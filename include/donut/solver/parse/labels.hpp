// Turns letters into ports, and ports into portals.
//
// A label is two letters in line with an open tile. Nothing else about it is assumed: labels may
// touch, share a letter or share a tile.
#pragma once

#include "donut/solver/model/maze.hpp"
#include "donut/solver/parse/frame.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace donut {

class Labels {
public:
    Labels(const Lines& lines, const Frame& frame);

    /// Throws InputError if the letter belongs to no label, or to one with too many ends.
    void add_letter(Point at);

    /// Throws InputError if AA, ZZ or the second end of a portal is missing.
    const std::vector<Port>& ports() const;

    /// A portal with both ends on one rim leads neither down nor up, which rules out part 2.
    std::optional<InputError> portal_on_one_rim() const;

private:
    template <Direction way>
    bool read_label(Point at);
    void add_port(Point tile, Direction facing);
    InputError missing_ends() const;
    Diagnostic point_at(const Port& port, std::string message) const;

    const Lines& lines_;
    const Frame& frame_;
    std::vector<Port> ports_;
    std::array<std::uint16_t, label_count> first_port_{};
    std::array<std::uint8_t, label_count> ends_{};
    std::size_t total_ends_ = 0;
};

} // namespace donut
