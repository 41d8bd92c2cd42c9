// The words for each mistake and each oddity.
#pragma once

#include "donut/mistakes/suspect.hpp"

#include <string>
#include <vector>

namespace donut {

/// What the solver does, with the variants that fit: "a jump costs 0 steps".
std::string fault_of(const Suspect& suspect);

/// A sentence for each thing that solvers tend to assume away, and this maze has.
std::vector<std::string> hints_for(const Case& maze);

} // namespace donut
