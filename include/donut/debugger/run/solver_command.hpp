// The user's command as a function from a trial to a run. It joins the trial's folder, the user's
// file and the process.
#pragma once

#include "donut/debugger/run/trial_folder.hpp"
#include "donut/debugger/run/user_file.hpp"
#include "donut/debugger/why/attempt.hpp"
#include "donut/system/io.hpp"

namespace donut {

struct SolverCommand {
    std::string command; ///< For sh. Each {} stands for the maze's path.
    /// Where the solver's standard output is shown for the maze of --only.
    Stream shown_on = Stream::out;
    TrialFolder folder = {};
    std::optional<UserFile> user_file = {};
    bool rewrites_its_input = false;

    /// Throws std::system_error if the system refuses, or if a signal has come.
    Run operator()(const Trial& trial, double seconds);
};

} // namespace donut
