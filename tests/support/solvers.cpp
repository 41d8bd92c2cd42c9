// Most of these take the right answer from the trial, and spoil it in some way.
#include "support/solvers.hpp"

#include "donut/generate/generate.hpp"

namespace donut::test {

Run printing(Answer answer) { return {0, (answer ? std::to_string(*answer) : "None") + '\n'}; }

Run hanging(double limit, const std::string& out) { return {std::nullopt, out, "", limit}; }

Run crashing(const std::string& out, const std::string& err) { return {1, out, err}; }

Run right_solver(const Trial& trial, double /*limit*/) { return printing(trial.maze.right.steps); }
Run no_route_solver(const Trial& /*trial*/, double /*limit*/) { return printing({}); }
Run hanging_solver(const Trial& /*trial*/, double limit) { return hanging(limit); }
Run crashing_solver(const Trial& /*trial*/, double /*limit*/) { return crashing(); }

Solver with_fault(const Fault& fault, Part part) {
    return [=](const Trial& trial, double limit) {
        const Result result = Mistaken(trial.text, fault).answer(part);
        return result.endless ? hanging(limit) : printing(result.answer);
    };
}

Solver always(const Run& run) {
    return [=](const Trial&, double) { return run; };
}

Solver off_by(Steps surplus) {
    return [=](const Trial& trial, double) {
        return printing(trial.maze.right.steps.value() + surplus);
    };
}

Solver where(const MazeTest& test, const Solver& then, const Solver& otherwise) {
    return [=](const Trial& trial, double limit) {
        return (test(trial.maze) ? then : otherwise)(trial, limit);
    };
}

MazeTest longer_than(Steps steps) {
    return [=](const SolvedMaze& maze) { return maze.right.steps > steps; };
}

bool has_mirrored_labels(const SolvedMaze& maze) { return mirrored_pair(maze).has_value(); }

const std::string& users_file() {
    static const std::string text = generate_puzzle(10);
    return text;
}

Plan plan_for(Part part, const std::string& file) {
    Plan plan{part};
    if (!file.empty()) {
        plan.file = Trial{Group::file, "", file, study(file, part)};
    }
    return plan;
}

Report tried(const Solver& solver, Part part, const std::string& file) {
    return examine(solver, plan_for(part, file));
}

Report tried_with_file(const Solver& solver) { return tried(solver, Part::two, users_file()); }

Solver made_for_one_file(const Solver& solver, const Solver& then) {
    const SolvedMaze own = study(users_file(), Part::one);
    return where(
        [=](const SolvedMaze& maze) {
            return maze.width != own.width || maze.height != own.height;
        },
        then, solver);
}

} // namespace donut::test
