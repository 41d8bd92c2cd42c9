// Takes a solver up the all_trials, and reports what its answers show.
#pragma once

#include "donut/mistakes/suspect.hpp"
#include "donut/why/obstacle.hpp"
#include "donut/why/reader.hpp"

namespace donut {

struct Report {
    Part part;
    std::size_t runs = 0;
    std::vector<Attempt> attempts = {};    ///< In the order of the groups.
    std::vector<Group> skipped = {};       ///< The group of each trial that was not run.
    std::optional<Obstacle> obstacle = {}; ///< If set, nothing below is.
    bool followed_mazes = false;           ///< Whether any number in its output did.
    std::optional<Attempt> failure = {};   ///< The one to show.
    std::string failing_text = {};         ///< Its maze, as the solver got it.
    std::optional<Doubt> doubt = {};
    std::optional<Suspect> mistake = {};
};

/// Is told of each run before it starts: its number from 1, how many are planned, and its group.
using Progress = std::function<void(std::size_t run, std::size_t planned, Group)>;

/// `file` is the user's own maze, and `timeout` the most seconds that a run may take.
Report examine(const Solver& solver, Part part, const std::optional<Trial>& file, double timeout,
               const std::string& answer_after, const Progress& progress);

} // namespace donut
