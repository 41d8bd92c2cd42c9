// Takes a solver up the ladder, and picks the failure to show.
//
// The first failure may not be the bug that the user is after, so it goes on for as long as later
// rungs can tell something. A solver that hangs may fill the memory, so timeouts are few, and all
// but the first are short.
#pragma once

#include "donut/trials/attempt.hpp"

namespace donut {

struct Examination {
    Part part;
    double timeout;
    std::optional<Trial> file;
    Solver solver;
    /// Called as each rung ends, with its attempts. A rung that was not run has none.
    std::function<void(std::string_view, std::span<const Attempt>)> on_rung;
};

struct Report {
    Part part;
    std::size_t runs = 0;
    std::vector<Attempt> attempts = {}; ///< The user's file is last, if there is one.
    std::optional<Attempt> failure = {};
    std::vector<Attempt> controls = {};
    std::optional<Finding> mistake = {};
};

/// Throws InputError if the solver cannot start, or does not read the maze that it is given.
Report examine(const Examination& examination);

} // namespace donut
