// A report in words, and as JSON. All that the solver printed is escaped.
//
// The text has the verdict, the cause, one failure, the counts for each group, and how to check a
// fix, in that order. Each sentence states what was run and what came of it.
#pragma once

#include "donut/output/style.hpp"
#include "donut/why/examine.hpp"

namespace donut {

/// What a report tells the user to type. The caller has quoted it for the shell.
struct Commands {
    std::string maze = {};  ///< The path of the failing maze.
    std::string again = {}; ///< Runs the solver on it again.
    bool is_in_place = false;
};

std::string report_text(const Report& report, const Commands& commands, Paint paint);

/// For --only.
std::string single_maze_text(const Report& report, const Commands& commands);

/// In place of a report, for a solver that never saw the mazes.
InputError refusal_for(const SetupProblem& problem, bool is_in_place);

/// A warning and its note. `text` finds the other line, and is quoted for the shell; or it is
/// empty.
std::array<Diagnostic, 2> warning_for(const Doubt& doubt, std::string_view text);

// The parts of the text that are about one failure, from failure.cpp.

/// "15 instead of 14", or "it ended with status 1, and the answer is 14".
std::string failure_in_brief(const Attempt& attempt);

/// Why this maze is shown, and the maze itself if it is small.
std::string failing_maze(const Report& report, const Attempt& failure, std::string_view path);

/// What the solver printed and how it ended, with both ends of its standard error if that may help.
std::string what_happened(const Attempt& failure);

std::string right_route(const SolvedMaze& maze, std::string_view path);

/// A line in double quotes, and escaped.
std::string in_quotes(std::string_view line);

// JSON, from report_json.cpp. Each object is one line of ASCII. `files` holds FILE, or nothing.

/// `path` is where the failing maze is.
std::string report_json(std::span<const std::string> files, const Report& report,
                        std::string_view path);

/// In place of a report.
std::string refusal_json(std::span<const std::string> files, const InputError& refusal);

} // namespace donut
