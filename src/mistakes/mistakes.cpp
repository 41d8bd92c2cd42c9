// The table of mistakes. Most are the true rules with one field changed.
#include "donut/mistakes/mistakes.hpp"

#include "donut/contract/contract.hpp"
#include "donut/mistakes/depth_cap.hpp"
#include "donut/mistakes/fewest_jumps.hpp"
#include "donut/mistakes/seen_once.hpp"
#include "donut/search/solve.hpp"

#include <map>

namespace donut {
namespace {

using Readings = std::vector<Reading>;

/// Each value is a variant.
template <auto field, int... values>
Readings with_rule(const Case& /*maze*/, Replayer& replayer) {
    Rules rules = replayer.true_rules();
    Readings readings;
    for (const int value : {values...}) {
        rules.*field = value;
        readings.push_back(replayer.replay(rules, value));
    }
    return readings;
}

Readings edge_as_inner(const Case& maze, Replayer& replayer) {
    Readings readings;
    for (const auto [edge, twins_descent, jumps_back] : mistaken_edges) {
        Rules rules = replayer.true_rules();
        rules.jumps_back = jumps_back;
        for (PortId id = first_portal_port; id < maze.graph.size(); ++id) {
            if (const Port& port = maze.graph.ports[id];
                port.side == Side::outer && port.facing == edge) {
                rules.jumps[id] = {twin(id), 1};
                rules.jumps[twin(id)] = {id, twins_descent};
            }
        }
        readings.push_back(replayer.replay(rules, static_cast<int>(readings.size())));
    }
    return readings;
}

Readings rims_swapped(const Case& maze, Replayer& replayer) {
    Rules rules = replayer.true_rules();
    for (PortId id = first_portal_port; id < maze.graph.size(); ++id) {
        rules.jumps[id] = {twin(id), -descent(maze.graph.ports[id].side)};
    }
    return {replayer.replay(rules)};
}

Readings labels_reversed(const Case& maze, Replayer& replayer) {
    std::map<std::array<char, 2>, std::vector<PortId>> ends;
    for (PortId id = first_portal_port; id < maze.graph.size(); ++id) {
        const Port& port = maze.graph.ports[id];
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

Readings off_by_one(const Case& maze, Replayer& /*replayer*/) {
    const Answer right = maze.right.steps;
    return right ? Readings{{*right - 1, {-1, -1}}, {*right + 1, {1, 1}}}
                 : Readings{{right, {-1, 1}}};
}

Readings other_part(const Case& maze, Replayer& /*replayer*/) {
    return maze.other_part ? Readings{{*maze.other_part}} : Readings{};
}

constexpr std::array table{
    Mistake{"free-jumps", Part::one, with_rule<&Rules::jump_steps, 0>},
    Mistake{"two-step-jumps", Part::one, with_rule<&Rules::jump_steps, 2>},
    Mistake{"three-step-jumps", Part::one, with_rule<&Rules::jump_steps, 3>},
    Mistake{"walks-off-by-one", Part::one, with_rule<&Rules::walk_surplus, -1, 1>},
    Mistake{"fewest-jumps", Part::one,
            [](const Case&, Replayer& replayer) { return fewest_jump_lengths(replayer); }},
    Mistake{"labels-reversed", Part::one, labels_reversed},
    Mistake{"negative-levels", Part::two, with_rule<&Rules::shallowest, -any_depth>},
    Mistake{"goal-on-any-level", Part::two, with_rule<&Rules::goal_on_any_level, 1>},
    Mistake{"seen-without-level", Part::two,
            [](const Case&, Replayer& replayer) { return seen_once(replayer); }},
    Mistake{"depth-cap", Part::two,
            [](const Case& maze, Replayer& replayer) {
                return limits_that_give(maze.right, replayer);
            }},
    Mistake{"rims-swapped", Part::two, rims_swapped},
    Mistake{"edge-as-inner", Part::two, edge_as_inner},
    Mistake{"off-by-one", Part::one, off_by_one},
    Mistake{"other-part", Part::one, other_part},
};

} // namespace

Case study(const Parsed& parsed, PortalGraph graph, Solution right) {
    std::optional<Answer> other;
    if (!parsed.part2_error) {
        other.emplace(
            solve(find_chains(graph), right.part == Part::one ? Part::two : Part::one).steps);
    }
    return {std::move(graph), std::move(right), other, oddities_of(parsed.maze)};
}

Case study(const std::string& text, Part part) {
    const Parsed parsed = parse(text);
    const PortalGraph graph = contract(parsed.maze);
    return study(parsed, graph, shallowest(graph, solve(find_chains(graph), part, Detail::route)));
}

std::span<const Mistake> mistakes() { return table; }

const Mistake* find_mistake(std::string_view name) {
    const auto found = std::ranges::find(mistakes(), name, &Mistake::name);
    return found == mistakes().end() ? nullptr : &*found;
}

Finding weigh(const Mistake& mistake, const Case& maze, Replayer& replayer, bool hung) {
    Finding finding{&mistake};
    if (maze.right.part < mistake.first_part) {
        return finding;
    }
    for (const Reading& reading : mistake.readings(maze, replayer)) {
        const bool ended = reading.answer || !reading.gave_up_at;
        if (reading.answer == replayer.claimed && (ended ? !hung : replayer.is_endless(reading))) {
            finding.fit = Fit::matches;
            finding.variants.push_back(reading.variants);
        } else if (reading.gave_up_at && (replayer.claimed || !ended)) {
            finding.fit = std::max(finding.fit, Fit::unknown);
        }
    }
    return finding;
}

Verdict judge(const Case& maze, Answer claimed) {
    Verdict verdict{claimed};
    if (claimed == maze.right.steps) {
        return verdict;
    }
    Replayer replayer = maze.replayer(claimed, large_budget);
    for (const Mistake& mistake : table) {
        if (Finding finding = weigh(mistake, maze, replayer); finding.fit == Fit::matches) {
            verdict.matches.push_back(std::move(finding));
        } else if (finding.fit == Fit::unknown) {
            verdict.unsettled.push_back(mistake.name);
        }
    }
    return verdict;
}

} // namespace donut
