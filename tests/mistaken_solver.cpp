// A solver with one of the known mistakes, for the tests and the docs' examples to run.
//
//     donut_mistaken NAME PART FILE
#include "support/mistaken.hpp"

#include <fstream>
#include <iostream>

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): a crash is an answer too.
    using namespace donut;
    const std::vector<std::string> arguments(argv, argv + argc);
    std::ifstream file(arguments.at(3));
    const test::Mistaken solver({std::istreambuf_iterator<char>(file), {}}, {arguments.at(1)});
    const Answer answer = solver.answer(arguments.at(2) == "1" ? Part::one : Part::two).answer;
    std::cout << (answer ? std::to_string(*answer) : "None") << '\n';
}
