// `why --solver`: hands the mazes to the user's command, and prints the report.
#pragma once

#include "donut/cli/job.hpp"
#include "donut/trials/trials.hpp"

namespace donut {

/// `file` is the user's own maze. Throws InputError if the solver cannot be tried.
Status try_solver(const Options& options, const std::optional<Trial>& file);

} // namespace donut
