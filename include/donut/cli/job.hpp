// One file's way through the stages, with the notes, errors and exit status that all commands
// share.
#pragma once

#include "donut/cli/options.hpp"
#include "donut/output/answers.hpp"
#include "donut/parse/parse.hpp"

namespace donut {

/// In rising order, so that the worst is the greatest.
enum class Status : std::uint8_t { answered, unanswered, error };

struct Job {
    std::string_view file;
    std::optional<Parsed> parsed = {};
    PortalGraph graph = {};
    std::vector<Solution> solutions = {}; ///< Of the parts asked for, up to the first refusal.
    std::optional<InputError> refusal = {};
    std::vector<StageTime> times = {};

    /// The file as messages name it.
    std::string_view source() const { return file == "-" ? "<stdin>" : file; }
};

struct Parts {
    bool one = false;
    bool two = false;
};

/// The part that was named, or both.
constexpr Parts parts_for(std::optional<Part> part) {
    return {part != Part::two, part != Part::one};
}

/// Reads the file and solves those parts. Prints the note on its form, if there is one.
/// `copy` takes the file's bytes.
Job run_job(const std::string& file, Parts parts, Detail detail, When color,
            std::string* copy = nullptr);

/// Prints the refusal, if there is one.
Status finish(const Job& job, When color);

} // namespace donut
