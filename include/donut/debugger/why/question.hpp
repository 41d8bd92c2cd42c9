// Asks which value is the answer. Each choice is quoted with the very line that its advice reads.
#pragma once

#include "donut/debugger/why/rivals.hpp"

namespace donut {

InputError question_about_rival(const Choice& choice, const Candidate& rival, Commas commas);
InputError question_about_stand_in(const Choice& choice, const Candidate& stand_in, Commas commas);

} // namespace donut
