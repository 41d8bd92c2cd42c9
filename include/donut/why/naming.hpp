// Which mistake, if any, lies behind the failure shown. A wrong name is worse than none.
//
// One variant of the mistake must predict that failure and every other answer, the right ones too,
// and no other mistake may. Edge cases are left out, since a second fault may spoil them. Many
// faults end in "no route", so something must also tell it apart: a wrong number, or a control that
// passed. A limit on the level can fit by chance, so it is confirmed on mazes made for it.
#pragma once

#include "donut/mistakes/suspect.hpp"
#include "donut/why/attempt.hpp"

namespace donut {

/// `shown` is one of the attempts. `attempt` runs the solver on one more trial.
std::optional<Suspect> name_mistake(const Attempt& shown, std::span<const Attempt> attempts,
                                    const std::function<Attempt(Trial)>& attempt);

} // namespace donut
