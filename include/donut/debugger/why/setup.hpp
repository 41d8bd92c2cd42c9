// Signs that a solver never saw the mazes, or does not print its answer, and what to do about them.
// Each piece of advice is given only where the runs support it.
#pragma once

#include "donut/debugger/why/report.hpp"

namespace donut {

/// Looks at the first run. Throws InputError if the command, or a file that it needs, is missing.
void check_start(const Run& run, bool is_in_place);

/// Looks at the first three runs. Throws InputError if nothing in them follows the mazes, and they
/// print what they would from one fixed file: the answer to the user's, or the same numbers without
/// having read the maze.
void check_input(Runs runs, const Plan& plan);

/// Empty unless the solver gave no answer.
std::string advice(const Evidence& evidence, const Commands& commands);

} // namespace donut
