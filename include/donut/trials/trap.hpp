// The smallest trial on which every variant of a mistake is wrong, in every part that it concerns.
//
// No trial is deeper than a real input, so a limit on the level has a maze of its own.
#pragma once

#include "donut/mistakes/mistakes.hpp"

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

/// Only the deep maze depends on the seed.
Trap trap_for(const Mistake& mistake, std::uint64_t seed);

} // namespace donut
