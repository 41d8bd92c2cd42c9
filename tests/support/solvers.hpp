// Solvers that are functions, so that the trials can run without a process.
#pragma once

#include "donut/debugger/why/report.hpp"
#include "support/mistaken.hpp"

namespace donut::test {

Run printing(Answer answer);
Run hanging(double limit, const std::string& out = "");
Run crashing(const std::string& out = "", const std::string& err = "Boom\n");

/// Right, and quick since it does not search.
Run right_solver(const Trial& trial, double limit);
Run no_route_solver(const Trial& trial, double limit);
Run hanging_solver(const Trial& trial, double limit);
Run crashing_solver(const Trial& trial, double limit);

/// Searches tile by tile. An endless search runs into the deadline.
Solver with_fault(const Fault& fault, Part part = Part::two);

Solver always(const Run& run);

/// Adds to the right answer.
Solver off_by(Steps surplus);

using MazeTest = std::function<bool(const SolvedMaze&)>;

/// Acts as one solver where the test holds, and as another elsewhere.
Solver where(const MazeTest& test, const Solver& then = no_route_solver,
             const Solver& otherwise = right_solver);

MazeTest longer_than(Steps steps);
bool has_mirrored_labels(const SolvedMaze& maze);

/// A stand-in for a real input. Its ring is oblong, and one portal has both ends in one column.
const std::string& users_file();

/// With the text of the user's file, if there is one.
Plan plan_for(Part part, const std::string& file = "");
Report tried(const Solver& solver, Part part = Part::two, const std::string& file = "");
Report tried_with_file(const Solver& solver);

/// Acts as `then` on every maze whose ring has another size than that of `users_file`.
Solver made_for_one_file(const Solver& solver, const Solver& then = crashing_solver);

} // namespace donut::test
