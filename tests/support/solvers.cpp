// Wraps the tile-by-tile models as solvers.
#include "support/solvers.hpp"

namespace donut::test {

Run printing(Answer answer) { return {0, answer ? std::to_string(*answer) : "None"}; }

Run hanging(const Deadline& deadline, const std::string& out) {
    return {std::nullopt, out, "", deadline.seconds};
}

Solver with_fault(const Fault& fault, Part part) {
    return [=](const std::string& maze, const Deadline& deadline) {
        const Result result = Mistaken(maze, fault).answer(part);
        return result.endless ? hanging(deadline) : printing(result.answer);
    };
}

Solver failing_if(const std::function<bool(const SolvedMaze&)>& test, const Fault& otherwise) {
    return [=](const std::string& maze, const Deadline& deadline) {
        return test(study(maze, Part::two)) ? printing({}) : with_fault(otherwise)(maze, deadline);
    };
}

Report tried(const Solver& solver, Part part, const std::string& file) {
    std::optional<Trial> own;
    if (!file.empty()) {
        own = {Group::file, "your file", file, study(file, part)};
    }
    return examine(solver, part, own, 10, "", [](auto, auto, auto) {});
}

} // namespace donut::test
