// How someone's solver did on the trials: a line for each rung, and one failure in full.
#pragma once

#include "donut/output/style.hpp"
#include "donut/trials/examine.hpp"

namespace donut {

std::string rung_line(std::string_view rung, std::span<const Attempt> attempts, Paint paint);

/// `path` is where the failing maze was saved, and `again` the command that runs the solver on it.
std::string report_text(const Report& report, std::string_view path, std::string_view again);

} // namespace donut
