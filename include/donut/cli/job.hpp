// One file's way through the stages, with the notes, errors and status that all commands share.
#pragma once

#include "donut/cli/options.hpp"
#include "donut/output/answers.hpp"
#include "donut/parse/parse.hpp"

namespace donut {

/// In rising order, so that the worst is the greatest.
enum class Status : std::uint8_t { answered, unanswered, error };

struct Job {
    std::string_view file;
    std::string text = {}; ///< Kept only for the user's solver.
    std::optional<Parsed> parsed = {};
    PortalGraph graph = {};
    std::vector<Solution> solutions = {}; ///< Of the parts asked for, up to the first refusal.
    std::optional<InputError> refusal = {};
    std::vector<StageTime> times = {};

    /// The file as messages name it.
    std::string_view source() const { return file == "-" ? "<stdin>" : file; }
};

/// Reads the file, and solves what the command needs. Prints the note on its form, if there is one.
Job run_job(const std::string& file, const Options& options);

/// Prints the refusal, if there is one.
Status finish(const Job& job, const Options& options);

} // namespace donut
