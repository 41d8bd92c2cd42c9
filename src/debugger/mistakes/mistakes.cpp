// The table of mistakes. Most are the true rules with one field changed.
#include "donut/debugger/mistakes/mistakes.hpp"

#include "donut/debugger/mistakes/searches.hpp"

#include <map>

namespace donut {
namespace {

using Predictions = std::vector<Prediction>;

template <auto field, auto value>
Predictions with_rule(Replayer& replayer) {
    Rules rules = replayer.true_rules();
    rules.*field = value;
    return {replayer.replay(rules)};
}

/// A solver that takes an outer port for an inner one goes down there. This says what it does at
/// the portal's other end, which really is inner. If that leads down too, jumping straight back
/// goes a second level down. A search over tiles tries that, and many searches over ports cannot.
enum class Twin : std::uint8_t { down, down_without_jumping_back, up };

template <Exits edges, Twin other_end>
Predictions taken_as_inner(Replayer& replayer) {
    const PortalGraph& graph = replayer.maze.graph;
    Rules rules = replayer.true_rules();
    rules.jumps_back = other_end != Twin::down_without_jumping_back;
    for (PortId id = first_portal_port; id < graph.size(); ++id) {
        const Port& port = graph.ports[id];
        if (port.side == Side::outer && (exit_to(port.facing) & edges) != 0) {
            rules.jumps[id] = {twin(id), 1};
            rules.jumps[twin(id)] = {id, other_end == Twin::up ? -1 : 1};
        }
    }
    return {replayer.replay(rules)};
}

std::vector<Variant> edges_as_inner() {
    constexpr Exits bottom = exit_to(Direction::down);
    constexpr Exits right = exit_to(Direction::right);
    constexpr Exits both = bottom | right;
    constexpr Twin no_jump_back = Twin::down_without_jumping_back;
    return {
        {taken_as_inner<bottom, Twin::down>, "the bottom one, its twins leading down"},
        {taken_as_inner<bottom, Twin::up>, "the bottom one, its twins leading up"},
        {taken_as_inner<bottom, no_jump_back>, "the bottom one, its twins leading down"},
        {taken_as_inner<right, Twin::down>, "the right one, its twins leading down"},
        {taken_as_inner<right, Twin::up>, "the right one, its twins leading up"},
        {taken_as_inner<right, no_jump_back>, "the right one, its twins leading down"},
        {taken_as_inner<both, Twin::down>, "both bottom and right, their twins leading down"},
        {taken_as_inner<both, Twin::up>, "both bottom and right, their twins leading up"},
        {taken_as_inner<both, no_jump_back>, "both bottom and right, their twins leading down"}};
}

Predictions rims_swapped(Replayer& replayer) {
    const PortalGraph& graph = replayer.maze.graph;
    Rules rules = replayer.true_rules();
    for (PortId id = first_portal_port; id < graph.size(); ++id) {
        rules.jumps[id] = {twin(id), -descent(graph.ports[id].side)};
    }
    return {replayer.replay(rules)};
}

Predictions labels_reversed(Replayer& replayer) {
    const PortalGraph& graph = replayer.maze.graph;
    std::map<std::array<char, 2>, std::vector<PortId>> ends;
    for (PortId id = first_portal_port; id < graph.size(); ++id) {
        const Port& port = graph.ports[id];
        const auto [first, second] = port.label.letters;
        const bool backward = port.facing == Direction::left || port.facing == Direction::up;
        ends[backward ? std::array{second, first} : port.label.letters].push_back(id);
    }
    Rules rules = replayer.true_rules();
    rules.jumps_back = true;
    for (const auto& [label, ports] : ends) {
        for (const PortId id : ports) {
            if (std::optional<Jump>& jump = rules.jumps[id]; jump && ports.size() == 2) {
                jump->to = id == ports[0] ? ports[1] : ports[0];
            } else {
                jump.reset();
            }
        }
    }
    return {replayer.replay(rules)};
}

template <Steps surplus>
Predictions off_by(Replayer& replayer) {
    const Answer right = replayer.maze.right.steps;
    return {{right ? Answer(*right + surplus) : std::nullopt}};
}

Predictions other_part(Replayer& replayer) {
    const std::optional<Answer>& other = replayer.maze.other_part;
    return other ? Predictions{{*other}} : Predictions{};
}

} // namespace

std::span<const Mistake> mistakes() {
    // clang-format off
    static const std::vector<Mistake> table{
        {"free-jumps", Part::one, "a jump costs 0 steps",
         "Going from one end of a portal to the other is 1 step.",
         {{with_rule<&Rules::jump_steps, 0>}}},
        {"two-step-jumps", Part::one, "a jump costs 2 steps",
         "A jump is 1 step from open tile to open tile; never step onto a letter.",
         {{with_rule<&Rules::jump_steps, 2>}}},
        {"three-step-jumps", Part::one, "a jump costs 3 steps",
         "Letters are not tiles to walk over; a jump is 1 step from open tile to open tile.",
         {{with_rule<&Rules::jump_steps, 3>}}},
        {"walks-off-by-one", Part::one, "every walk between ports is 1 step too {}",
         "Count a walk's steps, not its tiles, from open tile to open tile; then add 1 for a jump.",
         {{with_rule<&Rules::walk_surplus, -1>, "short"},
          {with_rule<&Rules::walk_surplus, 1>, "long"}}},
        {"fewest-jumps", Part::one, "a route with the fewest jumps is taken for the shortest",
         "A plain queue on the contracted graph stops at the first route; use a priority queue.",
         {{fewest_jump_lengths}}, /*has_limit=*/false, /*misjudges_lengths=*/true},
        {"labels-reversed", Part::one, "labels are read outward from the open tile",
         "Read every label left to right, or top to bottom.",
         {{labels_reversed}}},
        {"negative-levels", Part::two, "outer portals also jump on level 0 and above it",
         "There is nothing above level 0; refuse a jump that would lead there.",
         {{with_rule<&Rules::shallowest, -any_depth>}}},
        {"goal-on-any-level", Part::two, "ZZ counts on every level",
         "Stop only at ZZ on level 0.",
         {{with_rule<&Rules::goal_on_any_level, true>}}},
        {"seen-without-level", Part::two, "a port is visited only once, whatever the level",
         "Record each visit as a place and a level together.",
         {{[](Replayer& one) { return seen_once(one, /*records_walks=*/false); }},
          {[](Replayer& one) { return seen_once(one, /*records_walks=*/true); }}}},
        {"depth-cap", Part::two, "no level is deeper than {}",
         "Drop the limit: a search in order of steps ends by itself if there is a route.",
         {{limits_that_give}}, /*has_limit=*/true},
        {"shallowest-first", Part::two, "a route on the fewest levels is taken for the shortest",
         "Order the search by steps alone: a deeper route can be shorter.",
         {{shallowest_routes}}, /*has_limit=*/false, /*misjudges_lengths=*/true},
        {"rims-swapped", Part::two, "outer portals lead down, and inner ones up",
         "A jump from the inner rim goes one level down, and from the outer rim one level up.",
         {{rims_swapped}}},
        {"edge-as-inner", Part::two, "an outer edge is taken as inner ({})",
         "Take the edges from the tiles' bounding box; line ends and trimmed lines shift the text's.",
         edges_as_inner()},
        {"off-by-one", Part::one, "the total is 1 too {}",
         "Count steps, not tiles, from the open tile beside AA to the one beside ZZ.",
         {{off_by<-1>, "low"}, {off_by<1>, "high"}}},
        {"other-part", Part::one, "the other part is answered",
         "Part 1 is flat, and part 2 has levels; check which one you ran.",
         {{other_part}}},
    };
    // clang-format on
    return table;
}

const Mistake* find_mistake(std::string_view name) {
    const auto found = std::ranges::find(mistakes(), name, &Mistake::name);
    return found == mistakes().end() ? nullptr : &*found;
}

} // namespace donut
