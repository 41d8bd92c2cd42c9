// A "trap" is a small maze that exposes one known mistake, for `generate --trap`.
//
// It is the smallest trial on which every variant of the mistake is wrong, in every part that the
// mistake concerns. No trial is deeper than a real input, so depth-cap gets a deep maze of its own.
#pragma once

#include "donut/debugger/mistakes/mistakes.hpp"

#include <string>

namespace donut {

struct Trap {
    struct Answers {
        Part part;
        Answer right;
        std::vector<Answer> wrong = {};
    };

    std::string text;
    std::vector<Answers> parts = {};
};

/// The seed matters only for depth-cap.
Trap trap_for(const Mistake& mistake, std::uint64_t seed);

/// The right and the wrong answers, a line for each part.
std::string trap_text(const Mistake& mistake, const Trap& trap);

} // namespace donut
