// The known mistakes, and which of them give a wrong answer that someone got.
#pragma once

#include "donut/mistakes/replay.hpp"

#include <span>
#include <string_view>

namespace donut {

/// A wrong answer, and all that is known about the maze.
struct Case {
    const PortalGraph& graph;
    const Solution& right;            ///< With its route.
    std::optional<Answer> other_part; ///< Nothing if that part is refused.
    Answer claimed;
};

/// How `generate --trap` comes by a maze on which a mistake shows.
enum class Trap : std::uint8_t { none, searched, constructed };

struct Mistake {
    std::string_view name;
    Part first_part; ///< The first part that it concerns.
    Trap trap;
    std::string_view cause; ///< Completes "The answer is ...".
    std::string_view cure;
    std::vector<Reading> (*readings)(const Case&);
};

std::span<const Mistake> mistakes();

/// An answer as the subject of a sentence.
inline std::string as_subject(Answer answer) {
    return answer ? std::to_string(*answer) : "\"No route\"";
}

struct Match {
    const Mistake* mistake;
    std::string explanation;
};

struct Verdict {
    Part part;
    Answer claimed;
    Answer right;
    std::vector<Match> matches = {};
    std::vector<std::string_view> unsettled =
        {}; ///< Mistakes whose budget may have hidden a match.

    bool is_settled() const { return claimed == right || !matches.empty(); }
};

Verdict judge(const Case& suspect);

} // namespace donut
