// Solvers that are functions, so that the trials can run without a process.
#pragma once

#include "donut/why/examine.hpp"
#include "support/mistaken.hpp"

namespace donut::test {

Run printing(Answer answer);
Run hanging(const Deadline& deadline, const std::string& out = "");

/// An endless search runs into the deadline.
Solver with_fault(const Fault& fault, Part part = Part::two);

/// Finds no route where the test holds.
Solver failing_if(const std::function<bool(const SolvedMaze&)>& test, const Fault& otherwise = {});

/// With the text of the user's file, if there is one. The timeout is 10 s.
Report tried(const Solver& solver, Part part = Part::two, const std::string& file = "");

} // namespace donut::test
