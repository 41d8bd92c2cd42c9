// An answer, and the route behind it.
//
// A route is stored as the ports it jumps from. Its legs follow from those, one at a time.
#pragma once

#include "donut/solver/model/portal_graph.hpp"
#include "donut/solver/model/steps.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace donut {

enum class Part : std::uint8_t { one = 1, two = 2 };

constexpr int number(Part part) { return static_cast<int>(part); }

/// How much of a solution the caller wants.
enum class Detail : std::uint8_t { steps, route };

struct Solution {
    Part part;
    Answer steps = {};
    std::vector<PortId> jumps = {}; ///< Filled only for Detail::route.
    std::size_t states_searched = 0;
};

enum class Move : std::uint8_t { walk, jump };

constexpr std::string_view name(Move move) { return move == Move::walk ? "walk" : "jump"; }

struct Leg {
    Move move;
    PortId from;
    PortId to;
    int level; ///< After the leg.
    Steps steps;
    Steps total; ///< From AA to the end of the leg.
};

/// Calls `visit` with each leg of the route in turn: walk, jump, walk, ..., walk.
template <class Visit>
void for_each_leg(const PortalGraph& graph, const Solution& solution, Visit visit) {
    Leg leg{.move = Move::walk,
            .from = start_port,
            .to = start_port,
            .level = 0,
            .steps = 0,
            .total = 0};
    const auto take = [&](Move move, PortId to, int level_change) {
        const Steps steps = move == Move::jump ? 1 : graph.walk_steps(leg.to, to).value();
        leg = {move, leg.to, to, leg.level + level_change, steps, leg.total + steps};
        visit(leg);
    };
    for (const PortId port : solution.jumps) {
        take(Move::walk, port, 0);
        take(Move::jump, twin(port),
             solution.part == Part::two ? descent(graph.ports[port].side) : 0);
    }
    if (solution.steps) {
        take(Move::walk, goal_port, 0);
    }
}

inline int deepest_level(const PortalGraph& graph, const Solution& solution) {
    int deepest = 0;
    for_each_leg(graph, solution, [&](const Leg& leg) { deepest = std::max(deepest, leg.level); });
    return deepest;
}

} // namespace donut
