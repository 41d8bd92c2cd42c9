// Runs a command of the user's, and leaves nothing of it running.
//
// Each run has its own process group, which is killed when the run ends, when its time is up, and
// when donut is interrupted. Only the start and the end of its output are kept.
#pragma once

#include "donut/debugger/why/attempt.hpp"
#include "donut/output/style.hpp"

namespace donut {

/// While this lives, a signal that would end donut ends only the run, so that files can be put
/// back. The signal takes its course afterwards.
class HeldSignals {
public:
    HeldSignals();
    ~HeldSignals();
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;

    /// Throws std::system_error if one has come.
    static void stop_if_caught();
};

/// If set, these get each piece of the two outputs as it comes. They must not throw.
struct Watchers {
    Sink out = {};
    Sink err = {};
};

/// Gives the command to sh, with a file as its standard input. Throws std::system_error if the
/// system refuses.
Run run_command(const std::string& command, const std::string& input, double seconds,
                const Watchers& watchers);

} // namespace donut
