// The words for `why ANSWER`, which gives leads from one wrong answer.
#pragma once

#include "donut/debugger/mistakes/suspect.hpp"

namespace donut {

/// "20 is the result when a jump costs 0 steps."
std::string lead_text(Answer claimed, const Suspect& suspect);

/// `typed` is ANSWER as the user typed it.
std::string leads_text(std::string_view typed, const Observation& seen, const Leads& leads);

/// Names the mistakes whose replay ran out of budget.
Diagnostic budget_note(const Leads& leads);

/// `typed` is the user's number, even one that stands for no route.
std::string leads_json(std::string_view file, Answer typed, const Observation& seen,
                       const Leads& leads);

} // namespace donut
