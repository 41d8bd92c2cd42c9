// The mazes that someone else's solver is tried on.
//
// Each tests one thing, and is otherwise as plain as can be. A run may take a second, so a maze is
// turned only where its edge or direction could matter. All have a route in both parts, since most
// solvers run both and never end without one. None needs more portals or levels than a real input,
// or more levels than it has portals.
#pragma once

#include "donut/mistakes/solved_maze.hpp"

#include <string>

namespace donut {

/// The trials fall into groups, by the rule that they test. The last is the user's own maze.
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
    file
};

std::string_view name(Group group);

struct Trial {
    /// Another trial that is nearly the same. To pass it and fail this one narrows a fault down.
    struct Control {
        std::string words; ///< Completes "It is right on".
        std::string text;
    };

    Group group;
    std::string_view about; ///< Completes "It was made to test".
    std::string text;
    SolvedMaze maze;
    std::vector<Control> controls = {};

    /// The longer of its width and height, with the labels.
    int side() const { return std::max(maze.width, maze.height) + 4; }
    /// Whether it is, or is built like, a real input.
    bool is_real() const { return group >= Group::puzzle; }
};

/// In the order of the groups. The first two are corridors of different lengths, and the first of
/// the group `levels` has very different answers in the two parts.
std::vector<Trial> all_trials(Part part);

/// The depths that `stairs` can make.
inline constexpr Span stair_depths{4, 150};

/// A maze whose shortest route in part 2 goes just this deep, and none less deep.
Trial stairs(int depth);

} // namespace donut
