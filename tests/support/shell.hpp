// Runs the binary as its users do.
#pragma once

#include <ostream>
#include <string>

namespace donut::test {

struct Ran {
    int status = 0;
    std::string out = {};
    std::string err = {};

    bool operator==(const Ran&) const = default;
};

std::ostream& operator<<(std::ostream& stream, const Ran& ran);

/// Runs a bash script in a fresh directory, where `donut` is the binary under test and `docs`,
/// `inputs` and `scripts` are the project's. The input is on standard input, and in maze.txt.
/// `./day20 FILE` is a solver for part 2 that reads labels outward.
Ran shell(const std::string& script, const std::string& input = "");

} // namespace donut::test
