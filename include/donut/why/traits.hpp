// Facts about a maze or its right route, such as "its route goes down one portal twice".
//
// Traits have two uses. One that only the failing mazes have points at the bug. And a rare one that
// the user's file lacks makes a maze an edge case, which may fail for a reason of its own.
#pragma once

#include "donut/mistakes/solved_maze.hpp"

#include <functional>
#include <set>

namespace donut {

enum class Rarity : std::uint8_t { common, in_some_real_inputs, in_no_real_input };

struct Trait {
    /// Completes "a maze whose". In a trait that is a number, {} stands for the least that counts.
    std::string clause;
    /// 1 or 0 for yes or no. Where smaller numbers count, as in "{} or fewer", they are negated.
    std::function<Steps(const SolvedMaze&)> measure;
    Rarity rarity = Rarity::common;

    bool is_number() const { return clause.find("{}") != std::string::npos; }
};

/// Where several fit equally, the earlier says more: the route before the maze, and a yes or no
/// before a number.
const std::vector<Trait>& all_traits();

using RareTraits = std::set<const Trait*>;

RareTraits rare_traits_of(const SolvedMaze& maze);
RareTraits rare_traits_of_real_inputs();

/// Whether the maze has a rare trait beyond the usual ones.
bool is_edge_case(const SolvedMaze& maze, const RareTraits& usual);

/// "top", "right", "bottom" or "left": the edge of the ring that a port is on, on either rim.
std::string_view edge_name(const Port& port);

using LabelPair = std::array<Label, 2>;

/// Two labels such as CO and OC.
std::optional<LabelPair> mirrored_pair(const SolvedMaze& maze);
std::optional<LabelPair> pair_on_one_tile(const SolvedMaze& maze);

} // namespace donut
