// Signs that a solver never saw the mazes, or does not print its answer, and what to do about them.
// Each piece of advice is given only where the runs support it.
#pragma once

#include "donut/debugger/why/evidence.hpp"

#include <span>

namespace donut {

/// Looks at the first run. Throws InputError if the command, or a file that it needs, is missing.
void check_start(const Run& run, bool is_in_place);

/// Looks at runs in which nothing follows the mazes. Throws InputError if they print what they
/// would from one fixed file: the answer to `file`, or the same numbers without having read the
/// maze.
void check_input(std::span<const Attempt> attempts, const std::optional<Trial>& file,
                 bool is_in_place);

/// Empty unless the solver gave no answer.
std::string advice(const Evidence& evidence, bool is_in_place);

} // namespace donut
