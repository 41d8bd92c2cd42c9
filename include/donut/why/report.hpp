// How someone's solver did: the verdict, a line for each group or failure, and one failure in full.
#pragma once

#include "donut/output/style.hpp"
#include "donut/why/examine.hpp"

namespace donut {

/// What a report tells the user to type. The caller has quoted it for the shell.
struct Commands {
    std::string maze = {};  ///< The path of the failing maze.
    std::string again = {}; ///< Runs the solver on it again.
    /// The user's own command with --in-place added. Empty if it had that.
    std::string in_place = {};
};

std::string report_text(const Report& report, const Commands& commands, Paint paint);

/// In place of a report, for a solver that never saw the mazes.
InputError refusal_for(const Obstacle& obstacle, const Commands& commands);

/// The warning for two lines that disagree. `command` reads the other line instead.
std::vector<Diagnostic> warning_for(const Doubt& doubt, std::string_view command);

} // namespace donut
