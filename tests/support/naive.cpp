// Breadth-first search over (tile, level).
#include "support/naive.hpp"

#include "support/mazes.hpp"

#include <cctype>
#include <queue>

namespace donut::test {

Naive::Naive(const std::string& text) {
    const std::vector<std::string> lines = split_lines(text);
    width_ = static_cast<int>(std::ranges::max(lines, {}, &std::string::size).size()) + 4;
    cells_.assign(width_ * (lines.size() + 4), ' ');
    for (int y = 0; y < std::ssize(lines); ++y) {
        cells_.replace(tile_at({y + 1, 1}), lines[y].size(), lines[y]);
    }
    const auto first = static_cast<int>(cells_.find_first_of("#."));
    const auto last = static_cast<int>(cells_.find_last_of("#."));
    for (int tile = first; tile <= last; ++tile) {
        for (const int way : {1, -1, width_, -width_}) {
            const int near = tile + way;
            const int far = near + way;
            if (cells_[tile] == '.' && std::isalpha(cells_[near]) != 0 &&
                std::isalpha(cells_[far]) != 0) {
                const bool inner = near > first && near < last && near % width_ >= first % width_ &&
                                   near % width_ <= last % width_;
                const auto letter = [&](int at) {
                    return static_cast<char>(std::toupper(cells_[at]));
                };
                ends_[{letter(std::min(near, far)), letter(std::max(near, far))}].push_back(
                    {tile, inner ? 1 : -1, way});
            }
        }
    }
    for (const auto& [label, ends] : ends_) {
        if (ends.size() == 2) {
            jumps_.insert({ends[0].tile, {ends[1].tile, ends[0].descent}});
            jumps_.insert({ends[1].tile, {ends[0].tile, ends[1].descent}});
        }
    }
}

Answer Naive::solve(Part part) const {
    const auto levels = static_cast<int>(part == Part::one ? 0 : ends_.size() * ends_.size());
    return search(ends_.at("AA").at(0).tile, ends_.at("ZZ").at(0).tile, true, levels);
}

Answer Naive::walk(Place from, Place to) const {
    return search(tile_at(from), tile_at(to), false, 0);
}

/// With no levels, jumps are flat.
Answer Naive::search(int from, int to, bool jump, int levels) const {
    struct Spot {
        int tile;
        int level;
        Steps steps;
    };
    std::vector<bool> seen(cells_.size() * (levels + 1));
    std::queue<Spot> queue;
    const auto visit = [&](Spot spot) {
        const std::size_t index = spot.level * cells_.size() + spot.tile;
        if (cells_[spot.tile] == '.' && spot.level >= 0 && spot.level <= levels && !seen[index]) {
            seen[index] = true;
            queue.push(spot);
        }
    };
    for (visit({from, 0, 0}); !queue.empty(); queue.pop()) {
        const auto [tile, level, steps] = queue.front();
        if (tile == to && level == 0) {
            return steps;
        }
        for (const int way : {1, -1, width_, -width_}) {
            visit({tile + way, level, steps + 1});
        }
        for (auto [it, end] = jumps_.equal_range(tile); jump && it != end; ++it) {
            visit({it->second.to, levels == 0 ? 0 : level + it->second.descent, steps + 1});
        }
    }
    return std::nullopt;
}

Answer Naive::replay(const PortalGraph& graph, const Solution& solution) const {
    int here = ends_.at("AA").at(0).tile;
    int level = 0;
    Steps total = 0;
    bool legal = true;
    for_each_leg(graph, solution, [&](const Leg& leg) {
        const Port& from = graph.ports[leg.from];
        const Port& to = graph.ports[leg.to];
        if (leg.move == Move::jump) {
            const std::vector<End>& ends = ends_.at(std::string(from.label.text()));
            const std::size_t side = ends.at(0).tile == here ? 0 : 1;
            legal &= ends.at(side).tile == here && ends.at(1 - side).tile == tile_at(to.place) &&
                     leg.steps == 1;
            level += solution.part == Part::two ? ends[side].descent : 0;
        } else {
            legal &= tile_at(from.place) == here && walk(from.place, to.place) == leg.steps;
        }
        here = tile_at(to.place);
        total += leg.steps;
        legal &= level >= 0 && leg.level == level && leg.total == total;
    });
    return legal && level == 0 && here == ends_.at("ZZ").at(0).tile ? Answer(total) : std::nullopt;
}

} // namespace donut::test
