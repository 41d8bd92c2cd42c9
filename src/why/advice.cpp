// Fills in a mistake's words, and looks for what is unusual in a maze.
#include "donut/why/advice.hpp"

#include "donut/model/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace donut {

std::string fault_of(const Suspect& suspect) {
    std::vector<std::string> details;
    if (const auto [first, last] = suspect.limits; suspect.mistake->has_limit) {
        details.push_back(first == last ? std::to_string(first)
                                        : fmt::format("any of {} to {}", first, last));
    }
    for (const Variant* variant : suspect.variants) {
        if (!variant->words.empty() && std::ranges::count(details, variant->words) == 0) {
            details.emplace_back(variant->words);
        }
    }
    return fmt::format(fmt::runtime(suspect.mistake->fault), fmt::join(details, "; or "));
}

std::vector<std::string> hints_for(const Case& maze) {
    std::vector<std::string> hints;
    if (const auto pair = mirrored_pair(maze.graph.ports)) {
        hints.push_back(fmt::format(
            "{} and {} are different portals; read labels left to right and top to bottom.",
            (*pair)[0].text(), (*pair)[1].text()));
    }
    if (const auto pair = pair_on_one_tile(maze.graph.ports)) {
        hints.push_back(
            fmt::format("{} and {} share one tile.", (*pair)[0].text(), (*pair)[1].text()));
    }
    for (const PortId id : {start_port, goal_port}) {
        if (const Port& port = maze.graph.ports[id]; port.side == Side::inner) {
            hints.push_back(fmt::format("{} is on the inner rim.", port.label.text()));
        }
    }
    if (maze.oddities.contains(Oddity::loop)) {
        hints.emplace_back(
            "Its corridors have loops, so the first way found to a tile may not be the shortest.");
    }
    if (!maze.right.steps) {
        hints.push_back(
            fmt::format("It has no route; 'donut draw -p {}' shows how far one can get.",
                        number(maze.right.part)));
    } else if (const int depth = maze.depth(); depth > 0) {
        hints.push_back(
            fmt::format("A shortest route goes {} below level 0.", counted(depth, "level")));
    }
    return hints;
}

} // namespace donut
