// What all written output shares: where it goes, how it is coloured, how an answer reads.
#pragma once

#include "donut/solver/model/route.hpp"

#include <functional>
#include <string>
#include <string_view>

namespace donut {

/// Takes output a piece at a time, so that long output is never held whole.
using Sink = std::function<void(std::string_view)>;

struct Paint {
    bool enabled = false;

    /// The text in a terminal style, given as the parameters of an SGR escape sequence.
    std::string operator()(std::string_view style, std::string_view text) const {
        return enabled && !text.empty() && !style.empty()
                   ? "\x1b[" + std::string(style) + 'm' + std::string(text) + "\x1b[0m"
                   : std::string(text);
    }
};

inline std::string to_text(Answer answer) { return answer ? std::to_string(*answer) : "no route"; }

/// "Part 2: 396 steps, 32 jumps, deepest level 10".
std::string route_summary(const PortalGraph& graph, const Solution& solution);

/// A user's text, safe between XML tags or double quotes.
std::string with_entities(std::string_view text);

} // namespace donut
