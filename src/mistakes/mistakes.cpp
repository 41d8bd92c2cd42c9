// The table of mistakes. Most are the true rules with one field changed.
#include "donut/mistakes/mistakes.hpp"

#include "donut/mistakes/depth_cap.hpp"
#include "donut/mistakes/fewest_jumps.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace donut {
namespace {

template <auto field, auto value>
std::vector<Reading> with_rule(const Case& suspect) {
    Rules rules = true_rules(suspect.graph, suspect.right.part);
    rules.*field = value;
    return {replay(suspect.graph, rules)};
}

Reading with_edge_as_inner(const PortalGraph& graph, Direction edge, int twins_descent) {
    Rules rules = true_rules(graph, Part::two);
    for (PortId port = first_portal_port; port < graph.size(); ++port) {
        if (graph.ports[port].side == Side::outer && graph.ports[port].facing == edge) {
            rules.descents[port] = 1;
            rules.descents[twin(port)] = twins_descent;
        }
    }
    Reading reading = replay(graph, rules);
    reading.detail = fmt::format("the {} edge, with its twins leading {}",
                                 edge == Direction::down ? "bottom" : "right",
                                 twins_descent > 0 ? "down" : "up");
    return reading;
}

std::vector<Reading> edge_as_inner(const Case& suspect) {
    std::vector<Reading> readings;
    for (const Direction edge : {Direction::down, Direction::right}) {
        for (const int twins_descent : {1, -1}) {
            readings.push_back(with_edge_as_inner(suspect.graph, edge, twins_descent));
        }
    }
    return readings;
}

std::vector<Reading> off_by_one(const Case& suspect) {
    const Answer right = suspect.right.steps;
    return right ? std::vector<Reading>{{*right - 1}, {*right + 1}} : std::vector<Reading>{};
}

std::vector<Reading> other_part(const Case& suspect) {
    return suspect.other_part ? std::vector<Reading>{{*suspect.other_part}}
                              : std::vector<Reading>{};
}

constexpr std::array table{
    Mistake{"free-jumps", Part::one, Trap::searched, "the result when a jump costs 0 steps",
            "Going from one end of a portal to the other is 1 step.",
            with_rule<&Rules::jump_steps, 0>},
    Mistake{"two-step-jumps", Part::one, Trap::searched, "the result when a jump costs 2 steps",
            "A jump is 1 step from open tile to open tile; never step onto a letter.",
            with_rule<&Rules::jump_steps, 2>},
    Mistake{
        "fewest-jumps", Part::one, Trap::searched,
        "the length of a route with the fewest jumps, not the fewest steps",
        "A plain queue on the contracted graph stops at the first route; use a priority queue.",
        [](const Case& suspect) { return fewest_jump_lengths(suspect.graph, suspect.right.part); }},
    Mistake{"negative-levels", Part::two, Trap::searched,
            "the result when outer portals also jump on level 0 and above it",
            "There is nothing above level 0; refuse a jump that would lead there.",
            with_rule<&Rules::shallowest, std::numeric_limits<int>::min()>},
    Mistake{"goal-on-any-level", Part::two, Trap::searched,
            "the result when ZZ counts on every level", "Stop only at ZZ on level 0.",
            with_rule<&Rules::goal_on_any_level, true>},
    Mistake{"depth-cap", Part::two, Trap::constructed, "the result when levels are limited",
            "Drop the limit: a search in order of steps ends by itself if there is a route.",
            [](const Case& suspect) {
                return limits_that_give(suspect.graph, suspect.right, suspect.claimed);
            }},
    Mistake{"edge-as-inner", Part::two, Trap::searched,
            "the result when an outer edge is taken as inner",
            "Take the edges from the tiles' bounding box; line ends and trimmed lines shift the "
            "text's.",
            edge_as_inner},
    Mistake{"off-by-one", Part::one, Trap::none, "1 away from the right answer",
            "Count steps, not tiles, from the open tile beside AA to the one beside ZZ.",
            off_by_one},
    Mistake{"other-part", Part::one, Trap::none, "the right answer to the other part",
            "Part 1 is flat, and part 2 has levels; check which one you ran.", other_part},
};

} // namespace

std::span<const Mistake> mistakes() { return table; }

Verdict judge(const Case& suspect) {
    const Answer claimed = suspect.claimed;
    Verdict verdict{suspect.right.part, claimed, suspect.right.steps};
    for (const Mistake& mistake : table) {
        if (claimed == verdict.right || verdict.part < mistake.first_part) {
            continue;
        }
        std::vector<std::string> details;
        bool matched = false;
        bool may_be_hidden = false;
        for (const Reading& reading : mistake.readings(suspect)) {
            matched |= reading.answer == claimed;
            may_be_hidden |= claimed && reading.gave_up_at && reading.gave_up_at <= claimed;
            if (reading.answer == claimed && !reading.detail.empty()) {
                details.push_back(reading.detail);
            } else if (!reading.answer && !claimed && reading.gave_up_at) {
                details.emplace_back("its replay ran out of budget");
            }
        }
        if (matched) {
            verdict.matches.push_back(
                {&mistake, fmt::format("{} is {}{}{}.", as_subject(claimed), mistake.cause,
                                       details.empty() ? "" : ": ", fmt::join(details, "; or "))});
        } else if (may_be_hidden) {
            verdict.unsettled.push_back(mistake.name);
        }
    }
    return verdict;
}

} // namespace donut
