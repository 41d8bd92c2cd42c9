// The known mistakes, and whether one gives the answer that someone got on a maze.
#pragma once

#include "donut/mistakes/oddities.hpp"
#include "donut/mistakes/replay.hpp"
#include "donut/parse/parse.hpp"

#include <span>
#include <string_view>

namespace donut {

/// All that is known about a maze in one part.
struct Case {
    PortalGraph graph;
    Solution right;                   ///< With its route.
    std::optional<Answer> other_part; ///< Nothing if that part is refused.
    Oddities oddities;

    Replayer replayer(Answer claimed, std::size_t budget) const {
        return {graph, right.part, claimed, budget};
    }
};

/// The solution must include its route.
Case study(const Parsed& parsed, PortalGraph graph, Solution right);
Case study(const std::string& text, Part part);

struct Mistake {
    std::string_view name;
    Part first_part; ///< The first part that it concerns.
    std::vector<Reading> (*readings)(const Case&, Replayer&);
};

std::span<const Mistake> mistakes();
const Mistake* find_mistake(std::string_view name);

/// The variants of edge-as-inner. Where both ends of a portal lead down, it can pay to jump
/// straight back; a search over tiles does that, and many over ports cannot.
struct MistakenEdge {
    Direction edge;
    int twins_descent;
    bool jumps_back = true;
};
inline constexpr std::array<MistakenEdge, 6> mistaken_edges{{{Direction::down, 1},
                                                             {Direction::down, -1},
                                                             {Direction::right, 1},
                                                             {Direction::right, -1},
                                                             {Direction::down, 1, false},
                                                             {Direction::right, 1, false}}};

enum class Fit : std::uint8_t { ruled_out, unknown, matches };

struct Finding {
    const Mistake* mistake;
    Fit fit = Fit::ruled_out;
    /// Those that match. One solver has one variant, so they must agree from maze to maze.
    std::vector<Span> variants = {};
};

/// Whether the mistake gives the replayer's claimed answer. A solver that `hung` is matched only by
/// a replay that is endless too.
Finding weigh(const Mistake& mistake, const Case& maze, Replayer& replayer, bool hung = false);

/// What one answer has to say.
struct Verdict {
    Answer claimed;
    std::vector<Finding> matches = {};
    std::vector<std::string_view> unsettled = {};
};

/// A right answer matches nothing.
Verdict judge(const Case& maze, Answer claimed);

} // namespace donut
