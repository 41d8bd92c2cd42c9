// The commands. Each joins stages together and prints what they give.
#pragma once

#include "donut/cli/job.hpp"

namespace donut {

/// Throws InputError for a request that cannot be met, where no file is to blame.
Status run(const Options& options);
Status run_why(const Options& options);

} // namespace donut
