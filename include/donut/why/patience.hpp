// How long each run may take, and when the trials are cut short.
//
// A solver that hangs may fill the memory, and its author is waiting. So one trial and the user's
// file may use up the whole timeout. After that a trial gets twice the solver's usual time, and
// only a few seconds are spent on further hangs. A solver that never hangs is never hurried.
#pragma once

#include "donut/why/attempt.hpp"

#include <span>

namespace donut {

double seconds_for(const Trial& trial, std::span<const Attempt> past, double timeout);

bool is_worth_running(const Trial& trial, std::span<const Attempt> past);

} // namespace donut
