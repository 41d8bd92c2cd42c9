// Facts about a maze or its right route, such as "its route goes down one portal twice".
//
// Traits have two uses. One that mostly the failing mazes have points at the bug. And a rare one
// that the user's file lacks makes a maze an edge case, which may fail for a reason of its own.
#pragma once

#include "donut/debugger/mistakes/solved_maze.hpp"

#include <functional>
#include <set>

namespace donut {

enum class Rarity : std::uint8_t { common, in_some_real_inputs, in_no_real_input };

struct Trait {
    /// Completes "a maze whose". In a trait that is a number, {} stands for the least that counts.
    std::string clause;
    /// 1 or 0 for yes or no.
    std::function<Steps(const SolvedMaze&)> measure;
    Rarity rarity = Rarity::common;
    /// It must fit the failures so well that chance would do so less often than this.
    double most_chance = 1e-3;
    std::string_view hint = {}; ///< A sentence on what is known to cause such failures.

    bool is_number() const { return clause.find("{}") != std::string::npos; }
};

inline constexpr std::string_view mirrored_labels = "labels include a mirrored pair";

/// A trait comes before the narrower ones that it includes. So where those cannot be told apart,
/// the first that fits says only what they share.
const std::vector<Trait>& all_traits();

using RareTraits = std::set<const Trait*>;

RareTraits rare_traits_of(const SolvedMaze& maze);
RareTraits rare_traits_of_real_inputs();

/// Whether the maze has a rare trait beyond the usual ones.
bool is_edge_case(const SolvedMaze& maze, const RareTraits& usual);

using LabelPair = std::array<Label, 2>;

/// Two labels such as CO and OC.
std::optional<LabelPair> mirrored_pair(const SolvedMaze& maze);

/// A sentence for each thing that solvers tend to assume away, and this maze has.
std::vector<std::string> hints_for(const SolvedMaze& maze);

} // namespace donut
