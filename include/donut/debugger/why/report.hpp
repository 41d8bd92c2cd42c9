// A report in words, and as JSON. All that the solver printed is escaped.
//
// The text has the verdict, the cause, one failure, the total, and how to check a fix, in that
// order. Each sentence states what was run and what came of it.
#pragma once

#include "donut/debugger/why/examine.hpp"

namespace donut {

/// What a report tells the user to type. The caller has quoted it for the shell.
struct Commands {
    std::string maze = {};  ///< The path of the failing maze.
    std::string again = {}; ///< Runs the solver on it again.
    std::string file = {};  ///< The path of the user's file, if it has one.
    bool is_in_place = false;
    bool has_path = true; ///< Whether the solver's command has a {}.
};

/// A terminal shows only the end of a report, so there the verdict and the cause come last.
enum class Order : std::uint8_t { cause_first, cause_last };

std::string report_text(const Report& report, const Commands& commands,
                        Order order = Order::cause_first);

/// "It fails on 13 of 60 mazes."
std::string total_text(const Evidence& evidence);

/// For --only.
std::string single_maze_text(const Report& report, const Commands& commands);

// Where it fails, from cause.cpp.

std::string cause_text(const Report& report, const Commands& commands);

/// One sentence, or empty.
std::string pattern_text(const Report& report);

// How it fails, from symptom.cpp.

/// One sentence on what the wrong answers have in common. It is empty where a mistake is named, or
/// if they show nothing.
std::string symptom_text(const Report& report);

/// One sentence with the error of the crash that is shown, and of that on the user's file, or
/// empty.
std::string errors_text(const Report& report);

// One failure, from failure.cpp.

/// "15 instead of 14", or "it ended with status 1, and the answer is 14".
std::string failure_in_brief(const Attempt& attempt);

/// Why this maze is shown, and where it is saved if it is too large to print.
std::string caption(const Report& report, const Attempt& failure, std::string_view path);

/// What the solver printed and how it ended. Both ends of its standard error take up to `room`
/// lines.
std::string what_happened(const Attempt& failure, std::ptrdiff_t room);

/// "AA, 4 steps, through BC, 6 steps, ZZ".
std::string legs_of(const PortalGraph& graph, const Solution& route);

std::string right_route(const SolvedMaze& maze, std::string_view path);

/// A line in double quotes, and escaped.
std::string in_quotes(std::string_view line);

/// One line of ASCII, from report_json.cpp. `files` holds FILE, or nothing, and `path` is where the
/// failing maze is.
std::string report_json(std::span<const std::string> files, const Report& report,
                        std::string_view path);

} // namespace donut
