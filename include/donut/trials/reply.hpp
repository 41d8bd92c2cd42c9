// The answer in whatever a solver printed.
//
// It is the first whole number after the last "part N" on its line; else, if the output ends in two
// lines of a bare number each, the one for that part; else the last whole number.
#pragma once

#include "donut/model/route.hpp"

#include <string>
#include <string_view>

namespace donut {

/// Whether solvers print this for "no route": None, -1, the largest integer, and the like.
bool means_no_route(std::string_view word);

/// A number or word as an answer. One that may mean no route is still a number where it is right.
Answer as_answer(std::string_view word, Answer right);

struct Reply {
    std::string word; ///< Empty if there is none.
    std::string line; ///< That it was read from; or else the last.
};

Reply read_reply(std::string_view output, Part part);

} // namespace donut
