// Which mistake, if any, a solver's answers show. A wrong name is worse than none.
//
// One variant of the mistake must predict every answer, the right ones too, and no other mistake
// may. Many faults end in "no route", so something must also tell it apart: a wrong number, or a
// control that passed. A depth cap can fit by chance, so it is confirmed on mazes made for it.
#pragma once

#include "donut/trials/attempt.hpp"

namespace donut {

/// The attempts that passed on a maze like the failure's: its control, and one of its rotations.
std::vector<Attempt> controls_of(const Attempt& failure, std::span<const Attempt> attempts);

/// `attempt` runs the solver on one more trial.
std::optional<Finding> name_mistake(std::span<const Attempt> attempts,
                                    const std::function<Attempt(Trial)>& attempt);

} // namespace donut
