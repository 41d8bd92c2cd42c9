// A small maze on which every variant of a mistake gives a wrong answer, in every part it concerns.
#pragma once

#include "donut/mistakes/mistakes.hpp"

namespace donut {

struct Sprung {
    Part part;
    Answer right;
    std::vector<Answer> wrong;
};

struct TrapMaze {
    std::string text;
    std::vector<Sprung> parts;
};

/// The mistake must be one that has a trap.
TrapMaze generate_trap(const Mistake& mistake, std::uint64_t seed);

} // namespace donut
