// Runs a solver on one trial after another, and marks each run as right or wrong.
#pragma once

#include "donut/why/reader.hpp"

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

class Session {
public:
    Session(const Solver& solver, const Plan& plan)
        : solver_(solver), plan_(plan), reader_(plan.part, plan.answer_after) {}

    /// Runs the solver, with the trial saved as the user's file is. `still_to_come` is the number
    /// of runs that are planned after this one. The attempt is not marked yet.
    Attempt run(Trial trial, std::size_t still_to_come);

    /// Adds an attempt to the others. What it shows may change how the earlier ones are marked.
    void record(Attempt attempt);

    /// Fills in the outcome, by what is known so far of where the answer is.
    void mark(Attempt& attempt) const;

    /// Forgets all attempts and what was learnt from them.
    void start_again();

    const std::vector<Attempt>& attempts() const { return attempts_; }
    const Reader& reader() const { return reader_; }
    std::size_t runs() const { return runs_; }

private:
    const Solver& solver_;
    const Plan& plan_;
    Reader reader_;
    std::vector<Attempt> attempts_;
    std::size_t runs_ = 0;
};

} // namespace donut
