// The two forms of `donut why`: from one answer, and from the solver itself.
#pragma once

#include "donut/cli/job.hpp"

namespace donut {

Status run_why(const Options& options);

} // namespace donut
