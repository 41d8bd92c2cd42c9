// Runs the user's command on mazes, which it keeps in a folder of its own under TMPDIR.
//
// Each run has its own process group, which is killed when the run ends, when its time is up, and
// when donut is interrupted. Only the start and the end of its output are kept.
#pragma once

#include "donut/trials/attempt.hpp"

#include <filesystem>

namespace donut {

class SolverCommand {
public:
    /// These throw std::system_error if the system refuses, or a signal comes.
    explicit SolverCommand(std::string command);
    Run run(const std::string& maze, double seconds);

    /// Makes this maze all that is in the folder, and gives its path.
    std::string save(const std::string& maze, bool to_keep);

    /// Removes a folder that is not to be kept, and then lets any signal that came take its course.
    ~SolverCommand();
    SolverCommand(const SolverCommand&) = delete;
    SolverCommand& operator=(const SolverCommand&) = delete;

private:
    std::string command_;
    std::filesystem::path folder_;
    bool kept_ = false;
};

} // namespace donut
