// What the user asked for, read from the command line.
#pragma once

#include "donut/generate/generate.hpp"
#include "donut/system/io.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace donut {

enum class Command : std::uint8_t { route, draw, graph, why, generate, solve };

inline constexpr std::array all_commands{Command::solve, Command::route, Command::draw,
                                         Command::graph, Command::why,   Command::generate};

/// In the order of `Command`. Solving needs no name.
inline constexpr std::array<std::string_view, 5> command_names{"route", "draw", "graph", "why",
                                                               "generate"};

/// "donut draw", or for solving "donut".
std::string program_name(Command command);

struct Options {
    Command command = Command::solve;
    std::vector<std::string> arguments; ///< Those after the command, to repeat them.
    std::vector<std::string> files;     ///< "-" is standard input.
    std::optional<Part> part;
    When color = When::automatic;
    bool json = false;
    bool stats = false;
    bool svg = false;
    std::optional<int> level;
    bool list = false;
    std::string claim; ///< ANSWER, as it was typed.
    Answer claimed;    ///< The same, if it is a number of steps.
    std::string solver;
    std::string answer_after;
    std::string only;
    std::optional<double> timeout;
    bool in_place = false;
    Request request;
    bool puzzle = false;
    std::optional<std::uint64_t> seed;
    std::string trap;
};

/// Fills `options` as it goes, so that an error can still honour --color. Gives the help or the
/// version, if that is all that was asked for. Throws InputError on bad usage.
std::optional<std::string> read_options(std::vector<std::string> arguments, Options& options);

} // namespace donut
