// Solvers that print in a given form. tests/forms.tsv explains the marks in one.
#pragma once

#include "donut/debugger/why/attempt.hpp"

namespace donut::test {

/// The text with a number for each mark. `surplus` is how much too high the solver's answers are.
std::string filled_in(std::string text, const SolvedMaze& maze, Steps surplus);

Solver printing_as(const std::string& form, Steps surplus = 0);

} // namespace donut::test
