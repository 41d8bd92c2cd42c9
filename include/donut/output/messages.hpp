// Errors and notes, laid out as a compiler would.
#pragma once

#include "donut/output/style.hpp"
#include "donut/solver/model/diagnostic.hpp"

namespace donut {

/// `source` is the name of the file, or of the program if no file is to blame.
std::string error_message(std::string_view source, const InputError& refusal, Paint paint);
std::string note_message(std::string_view source, const Diagnostic& note, Paint paint);

} // namespace donut
