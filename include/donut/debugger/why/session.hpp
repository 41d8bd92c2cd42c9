// Runs a solver on one trial after another. Only then are the runs read, and marked right or wrong.
//
// Some solvers take the size or the hole of their own input for granted, and fail the small mazes.
// So after a failure on a plain maze, the trials are tried again, stretched to the outline of the
// user's file.
#pragma once

#include "donut/debugger/trials/likeness.hpp"
#include "donut/debugger/why/evidence.hpp"
#include "donut/debugger/why/reader.hpp"

namespace donut {

/// What the user asked for.
struct Plan {
    Part part;
    std::optional<Trial> file = {};
    std::optional<Trial> only = {};
    double timeout = 10; ///< In seconds, for each run.
    std::string answer_after = {};
    bool is_in_place = false;
};

class Session {
public:
    Session(const Solver& solver, const Plan& plan);

    /// Throws InputError for a solver that never sees the mazes.
    void run_all();

    /// Runs a trial that is not counted among the attempts. Nothing if it cannot be run.
    std::optional<Attempt> run_one_more(const Trial& trial);

    std::size_t runs = 0;
    std::size_t not_run = 0; ///< How many trials were left out.
    /// With an outline, these are the stretched trials and the real mazes.
    std::vector<Attempt> attempts;
    Reading reading;
    std::optional<OutlineNeed> outline;

private:
    bool run(const std::optional<Trial>& planned);
    void mark_all();
    std::optional<Trial> in_outline(const Trial& trial) const;
    bool run_stretched(const Attempt& small);
    void try_outline();

    const Solver& solver_;
    const Plan& plan_;
    std::optional<Outline> files_outline_;
    std::vector<Trial> trials_;
};

} // namespace donut
