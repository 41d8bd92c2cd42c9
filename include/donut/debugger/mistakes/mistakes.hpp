// The known mistakes: what each does to an answer, and the words for it.
#pragma once

#include "donut/debugger/mistakes/replay.hpp"

#include <span>
#include <string_view>

namespace donut {

/// One way to make a mistake. A solver makes it the same way on every maze.
struct Variant {
    /// Every answer that such a solver may give.
    std::vector<Prediction> (*predict)(Replayer&);
    std::string_view words = {}; ///< Stands for the {} in the mistake's `fault`, such as "high".
};

struct Mistake {
    std::string_view name;
    Part first_part;        ///< Part::two for a mistake about levels, which part 1 does not have.
    std::string_view fault; ///< Completes "... is the result when".
    std::string_view cure;
    std::vector<Variant> variants;
    /// True for depth-cap, whose limit on the level differs from solver to solver. The limits that
    /// fit stand for the {} in `fault`.
    bool has_limit = false;
    /// Whether it takes a longer route for the shortest. On a maze that is stretched, other bugs do
    /// the same.
    bool misjudges_lengths = false;
};

std::span<const Mistake> mistakes();
const Mistake* find_mistake(std::string_view name);

} // namespace donut
