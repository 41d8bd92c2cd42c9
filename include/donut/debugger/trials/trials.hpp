// The mazes that someone else's solver is tried on.
//
// Each tests one thing, and is otherwise as plain as can be. A run may take a second, so a maze is
// turned only where its edge or direction could matter. All have a route in both parts, since most
// solvers run both and never end without one. None needs more portals or levels than a real input,
// or more levels than it has portals.
#pragma once

#include "donut/debugger/mistakes/solved_maze.hpp"

#include <string>

namespace donut {

/// Trials are grouped by the rule that they test. The last two groups are the user's own mazes:
/// FILE, and the one that --only names.
enum class Group : std::uint8_t {
    walk,
    jump,
    labels,
    shape,
    shortest,
    levels,
    depth,
    mixed,
    puzzle,
    file,
    only
};

std::string_view name(Group group);

struct Trial {
    Group group;
    std::string_view about; ///< Completes "a maze that tests".
    std::string text;       ///< As the solver gets it.
    SolvedMaze maze;        ///< Of `text`.
    /// Whether it shows where a solver prints its answer, and so runs first. Two corridors of
    /// different lengths do that, and a maze whose parts have very different answers.
    bool is_opening = false;
    /// The maze as the report prints it: with plain line ends, and never stretched.
    std::string drawing = {};
    /// The longer of its width and height, in characters with the labels, before any stretching.
    int side = std::max(maze.width, maze.height) + 4;
    bool is_stretched = false;
    bool is_stairs = false; ///< Whether it was made to confirm a limit on the level.

    bool is_plain() const { return group == Group::walk || group == Group::jump; }
    bool is_users() const { return group == Group::file || group == Group::only; }
    /// Whether it is the user's own, or is built like a real input.
    bool is_real() const { return is_users() || group == Group::puzzle; }

    /// A small maze is printed. It can be followed by hand, and so is no excuse for a slow search.
    bool is_small() const { return side <= 45; }
    /// Whether the solver gets it about as large as a real input, or larger.
    bool is_full_size() const { return maze.is_full_size(); }
};

std::vector<Trial> all_trials(Part part);

/// The depths that `stairs` can make.
inline constexpr Span stair_depths{4, 150};

/// A maze in which a shortest route of part 2 goes exactly this deep, and no route goes less deep.
Trial stairs(int depth);

} // namespace donut
