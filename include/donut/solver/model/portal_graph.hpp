// A maze without its tiles: the ports, and the shortest walk between any two that share a region.
#pragma once

#include "donut/solver/model/maze.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace donut {

struct Walk {
    PortId to;
    std::uint32_t steps;

    bool operator==(const Walk&) const = default;
};

struct PortalGraph {
    std::vector<Port> ports;
    std::vector<Walk> walks = {};           ///< Ordered by the port they leave, then by `to`.
    std::vector<std::size_t> offsets = {0}; ///< Where each port's walks begin, and then end.

    PortId size() const { return static_cast<PortId>(ports.size()); }

    std::span<const Walk> walks_from(PortId port) const {
        return std::span(walks).subspan(offsets[port], offsets[port + 1] - offsets[port]);
    }

    /// Calls `visit` with the lower port and the walk from it, for each pair once.
    template <class Visit>
    void for_each_pair(Visit visit) const {
        for (PortId port = 0; port < size(); ++port) {
            for (const Walk& walk : walks_from(port)) {
                if (port < walk.to) {
                    visit(port, walk);
                }
            }
        }
    }

    std::optional<std::uint32_t> walk_steps(PortId from, PortId to) const {
        const auto choices = walks_from(from);
        const auto found = std::ranges::lower_bound(choices, to, {}, &Walk::to);
        return found != choices.end() && found->to == to ? std::optional(found->steps)
                                                         : std::nullopt;
    }
};

} // namespace donut
