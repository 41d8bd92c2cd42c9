// Examines a shell command. As a function from a trial to a run, it joins the trial's folder, the
// user's file and the process.
#pragma once

#include "donut/debugger/why/examine.hpp"
#include "donut/system/io.hpp"

namespace donut {

struct SolverCommand {
    std::string command; ///< For sh. Each {} stands for the maze's path.
    std::string file;    ///< The name of the plan's file, if it has one.
    Stream shown_on;     ///< Where its standard output is shown for the maze of --only.
    Paint paint;         ///< For standard error.
};

struct Examined {
    Report report;
    std::string path;       ///< Where the failing maze is saved, if there is one.
    std::string plain_path; ///< A path to it that needs no quotes.
    bool uses_files_path;   ///< Whether the solver needs its maze in the place of the user's file.
};

/// Throws InputError or std::system_error where it cannot go on. A signal takes its course once
/// the user's file is back.
Examined examine_command(const SolverCommand& solver, const Plan& plan);

} // namespace donut
