// Runs a command of the user's, and leaves nothing of it running.
//
// Each run has its own process group, which is killed when the run ends, when its time is up, and
// when donut is interrupted. Only the start and the end of its output are kept.
#pragma once

#include "donut/output/style.hpp"

namespace donut {

/// How many bytes are kept from the start of a long output, and how many from its end.
inline constexpr std::size_t kept_at_each_end = 1U << 16U;

/// What a process did.
struct Run {
    std::optional<int> status; ///< As a shell gives it. Nothing if it had to be killed.
    std::string out;
    std::string err = {};
    double seconds = 0;
    /// If it was killed: when each line at the start of `out` came, and when the last piece did.
    std::vector<float> line_times = {};
    double last_printed_at = 0;
    bool has_read_input = false; ///< Whether it was seen to read its input.
    bool lost_its_middle = false;
};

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

/// If set, these get each piece of the two outputs as it comes, and an empty one while none does.
/// They must not throw.
struct Watchers {
    Sink out = {};
    Sink err = {};
};

/// Gives the command to sh, with a file as its standard input. All three standard streams must be
/// open. Throws std::system_error if the system refuses.
Run run_command(const std::string& command, const std::string& input, double seconds,
                const Watchers& watchers);

} // namespace donut
