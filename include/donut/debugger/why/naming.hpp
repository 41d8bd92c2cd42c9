// Which known mistake, if any, lies behind a solver's failures. A wrong name is worse than none.
//
// One variant of the mistake must predict every answer, the right ones too, and no other mistake
// may do so. Edge cases are left out, since a second fault may spoil them. A limit on the level can
// fit by chance, so it is confirmed on stairs that are made for it.
#pragma once

#include "donut/debugger/mistakes/suspect.hpp"
#include "donut/debugger/why/evidence.hpp"

namespace donut {

/// The one trial that would halve the limits on the level which still fit, or confirm the last.
std::vector<Trial> next_stairs(const Evidence& evidence, const Plan& plan);

std::optional<Suspect> name_mistake(const Evidence& evidence);

/// Weaker than a name: the mistakes that give the solver's wrong number on the user's file, and
/// that none of its answers on the trials contradicts. A crash or a hang may have a cause of its
/// own.
std::vector<Suspect> leads_from(const Evidence& evidence);

} // namespace donut
