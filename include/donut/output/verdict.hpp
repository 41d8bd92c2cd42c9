// What there is to say about mistakes, in words.
#pragma once

#include "donut/generate/trap.hpp"
#include "donut/mistakes/mistakes.hpp"

namespace donut {

std::string verdict_text(const Verdict& verdict);

std::string oddities_text(std::span<const std::string> oddities);

std::string trap_text(const Mistake& mistake, const TrapMaze& trap);

} // namespace donut
