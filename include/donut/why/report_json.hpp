// What `why --json` prints. Each object is one line of ASCII.
#pragma once

#include "donut/why/examine.hpp"

#include <span>

namespace donut {

/// `typed` is the user's number, even one that stands for no route.
std::string leads_json(std::string_view file, Answer typed, const SolvedMaze& maze,
                       const Leads& leads);

/// `files` holds the user's file, or nothing. `path` is where the failing maze was saved.
std::string report_json(std::span<const std::string> files, const Report& report,
                        std::string_view path);

/// In place of a report.
std::string refusal_json(std::span<const std::string> files, const InputError& refusal);

} // namespace donut
