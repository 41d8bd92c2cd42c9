// A table of faults and cures, by the mistakes' names.
#include "donut/output/advice.hpp"

#include "donut/model/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace donut {
namespace {

struct Advice {
    std::string_view name;
    std::string_view fault; ///< Any {} takes the variants.
    std::string_view cure;
    std::string (*variant)(Span) = nullptr;
};

std::string edge_words(Span variant) {
    const MistakenEdge& how = mistaken_edges[variant.first];
    return fmt::format("the {} one, its twins leading {}",
                       how.edge == Direction::down ? "bottom" : "right",
                       how.twins_descent > 0 ? "down" : "up");
}

std::string limit_words(Span limits) {
    return limits.first == limits.last ? std::to_string(limits.first)
                                       : fmt::format("any of {} to {}", limits.first, limits.last);
}

constexpr auto advice = std::to_array<Advice>({
    {"free-jumps", "a jump costs 0 steps",
     "Going from one end of a portal to the other is 1 step."},
    {"two-step-jumps", "a jump costs 2 steps",
     "A jump is 1 step from open tile to open tile; never step onto a letter."},
    {"three-step-jumps", "a jump costs 3 steps",
     "Letters are not tiles to walk over; a jump is 1 step from open tile to open tile."},
    {"walks-off-by-one", "every walk between ports is 1 step too {}",
     "Count a walk's steps, not its tiles, from open tile to open tile; then add 1 for a jump.",
     [](Span sign) { return std::string(sign.first > 0 ? "long" : "short"); }},
    {"fewest-jumps", "a route with the fewest jumps is taken for the shortest",
     "A plain queue on the contracted graph stops at the first route; use a priority queue."},
    {"labels-reversed", "labels are read outward from the open tile",
     "Read every label left to right, or top to bottom."},
    {"negative-levels", "outer portals also jump on level 0 and above it",
     "There is nothing above level 0; refuse a jump that would lead there."},
    {"goal-on-any-level", "ZZ counts on every level", "Stop only at ZZ on level 0."},
    {"seen-without-level", "a port is visited only once, whatever the level",
     "Record each visit as a place and a level together."},
    {"depth-cap", "no level is deeper than {}",
     "Drop the limit: a search in order of steps ends by itself if there is a route.", limit_words},
    {"rims-swapped", "outer portals lead down, and inner ones up",
     "A jump from the inner rim goes one level down, and from the outer rim one level up."},
    {"edge-as-inner", "an outer edge is taken as inner ({})",
     "Take the edges from the tiles' bounding box; line ends and trimmed lines shift the "
     "text's.",
     edge_words},
    {"off-by-one", "the total is 1 too {}",
     "Count steps, not tiles, from the open tile beside AA to the one beside ZZ.",
     [](Span sign) { return std::string(sign.first > 0 ? "high" : "low"); }},
    {"other-part", "the other part is answered",
     "Part 1 is flat, and part 2 has levels; check which one you ran."},
});

const Advice& advice_on(const Mistake& mistake) {
    return advice.at(std::ranges::find(advice, mistake.name, &Advice::name) - advice.begin());
}

} // namespace

std::string fault_of(const Finding& finding) {
    const Advice& words = advice_on(*finding.mistake);
    std::vector<std::string> variants;
    for (const Span span : finding.variants) {
        if (words.variant != nullptr && std::ranges::count(variants, words.variant(span)) == 0) {
            variants.push_back(words.variant(span));
        }
    }
    return fmt::format(fmt::runtime(words.fault), fmt::join(variants, "; or "));
}

std::string_view cure_for(const Mistake& mistake) { return advice_on(mistake).cure; }

std::vector<std::string> hints_for(const Case& maze) {
    std::vector<std::string> hints;
    if (const auto& pair = maze.oddities.mirrored) {
        hints.push_back(fmt::format(
            "{} and {} are different portals; read labels left to right and top to bottom.",
            (*pair)[0].text(), (*pair)[1].text()));
    }
    if (const auto& pair = maze.oddities.on_one_tile) {
        hints.push_back(
            fmt::format("{} and {} share one tile.", (*pair)[0].text(), (*pair)[1].text()));
    }
    for (const PortId id : {start_port, goal_port}) {
        if (const Port& port = maze.graph.ports[id]; port.side == Side::inner) {
            hints.push_back(fmt::format("{} is on the inner rim.", port.label.text()));
        }
    }
    if (maze.oddities.loops) {
        hints.emplace_back(
            "Its corridors have loops, so the first way found to a tile may not be the shortest.");
    }
    if (!maze.right.steps) {
        hints.push_back(
            fmt::format("It has no route; 'donut draw -p {}' shows how far one can get.",
                        number(maze.right.part)));
    } else if (const int depth = deepest_level(maze.graph, maze.right); depth > 0) {
        hints.push_back(
            fmt::format("A shortest route goes {} below level 0.", counted(depth, "level")));
    }
    return hints;
}

} // namespace donut
