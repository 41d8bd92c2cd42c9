// What the user asked for, read from the command line.
#pragma once

#include "donut/debugger/mistakes/mistakes.hpp"
#include "donut/generate/generate.hpp"
#include "donut/system/io.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace donut {

enum class Command : std::uint8_t { print, solve, route, draw, graph, why, generate };

struct Options {
    Command command = Command::solve;
    std::vector<std::string> arguments; ///< Those after `why`, for the command that repeats it.
    std::string text;                   ///< What Command::print prints: help, or the version.
    std::vector<std::string> files;     ///< "-" is standard input.
    std::optional<Part> part;
    When color = When::automatic;
    bool help = false;
    bool version = false;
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
    const Mistake* trap = nullptr;
};

/// Fills `options` as it goes, so that an error can still honour --color.
/// Throws InputError on bad usage.
void read_options(std::span<const std::string> arguments, Options& options);

} // namespace donut
