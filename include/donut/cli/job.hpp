// The commands, and what they share: one file's way through the solver, its errors and its status.
#pragma once

#include "donut/cli/options.hpp"
#include "donut/output/answers.hpp"
#include "donut/solver/solver.hpp"

namespace donut {

/// In rising order, so that the worst is the greatest.
enum class Status : std::uint8_t { answered, unanswered, error };

struct Job {
    std::string_view file;
    std::string text = {}; ///< Kept only for the user's solver.
    std::optional<Solved> solved = {};
    std::optional<InputError> refusal = {};
    std::vector<StageTime> times = {};

    /// The file as messages name it.
    std::string_view source() const { return file == "-" ? "<stdin>" : file; }
    std::span<const Solution> solutions() const {
        return solved ? solved->solutions : std::span<const Solution>();
    }
};

/// Reads the file, and solves what the command needs. Prints the note on its form, if there is one.
Job run_job(const std::string& file, const Options& options);

/// Prints the refusal, if there is one.
Status finish(const Job& job, const Options& options);

/// Runs the command and prints what it gives. Throws InputError for a request that cannot be met,
/// where no file is to blame.
Status run(const Options& options);
Status run_why(const Options& options);

} // namespace donut
