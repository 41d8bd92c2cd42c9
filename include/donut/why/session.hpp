// Runs a solver on one trial after another, and marks each run as right or wrong.
//
// Some solvers take the size or the hole of their own input for granted, and fail every small maze.
// So one early failure is tried again, stretched to the outline of the user's file. If that changes
// anything, all the trials start again in that outline.
#pragma once

#include "donut/trials/likeness.hpp"
#include "donut/why/reader.hpp"
#include "donut/why/setup.hpp"

namespace donut {

/// What the user asked for.
struct Plan {
    Part part;
    std::optional<Trial> file = {};
    std::optional<Trial> only = {};
    double timeout = 10; ///< In seconds, for each run.
    std::string answer_after = {};
    /// Is told of each run before it starts: its number from 1, how many are planned, and its
    /// group.
    std::function<void(std::size_t run, std::size_t planned, Group)> progress = {};
};

/// The evidence that a solver takes the size or the hole of the user's file for granted.
struct OutlineNeed {
    Attempt small;     ///< A trial that it fails.
    Attempt stretched; ///< The same in the file's outline, which it passes or fails in another way.
};

class Session {
public:
    Session(const Solver& solver, const Plan& plan);

    /// Stops early at a problem with the set-up.
    void run_all();

    /// Runs a trial that is not counted among the attempts. Nothing if it does not fit the outline.
    std::optional<Attempt> run_one_more(const Trial& trial);

    // What has been found so far.
    std::size_t runs = 0;
    std::vector<Attempt> attempts;
    std::vector<Group> not_run; ///< The group of each trial that was left out.
    Reader reader;
    std::optional<SetupProblem> problem;
    std::optional<OutlineNeed> outline;

private:
    Attempt run(Trial trial);
    Attempt run_first(const Trial& trial);
    void mark(Attempt& attempt) const;
    void record(Attempt attempt);

    std::optional<Trial> in_outline(Trial trial) const;
    std::vector<Trial> trials_for(const Trial& only) const;
    const Attempt* failure_to_stretch() const;
    void try_outline();
    void start_again_in_outline();

    const Solver& solver_;
    const Plan& plan_;
    const Trial* file_;
    std::optional<Outline> files_outline_;
    bool has_tried_outline_ = false;
    std::vector<Trial> pending_;
    std::optional<Attempt> on_file_; ///< Saves a second run when the trials start again.
};

} // namespace donut
