// The sentences of the report on a solver.
#include "donut/generate/generate.hpp"
#include "donut/why/report.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/shell.hpp"
#include "support/solvers.hpp"

using namespace donut;
using namespace donut::test;

namespace {

/// The file is like a real input, and has no mirrored labels.
std::string report_on(const Solver& solver, bool with_file = true) {
    const Report report = tried(solver, Part::two, with_file ? generate_puzzle(10) : "");
    return report_text(report, {"MAZE", "solve MAZE", "donut why --in-place"}, {});
}

Solver failing_on(Oddity oddity) {
    return failing_if([=](const SolvedMaze& maze) { return maze.oddities.contains(oddity); });
}

/// Prints "Steps: N", and does something else on routes that are longer than this.
Solver right_up_to(Steps longest, const std::function<Run(const Deadline&)>& otherwise) {
    return [=](const std::string& maze, const Deadline& deadline) {
        const Steps right = study(maze, Part::two).right.steps.value();
        return right <= longest ? Run{0, "level 3\nSteps: " + std::to_string(right)}
                                : otherwise(deadline);
    };
}

void check_says(const std::string& report, const std::string& words) {
    CAPTURE(report, words);
    CHECK(contains(report, words));
}

void check_opens(const std::string& report, const std::string& words) {
    CHECK(report.substr(0, words.size()) == words);
}

} // namespace

TEST_CASE("a report opens with what the real mazes show") {
    check_opens(report_on(with_fault({"free-jumps"})),
                "Your solver is wrong on your file (5450 instead of 5570), and on 4 of 4 mazes "
                "like real inputs.\n"
                "This is the bug to mend.\n");
    check_opens(
        report_on(with_fault({"free-jumps"}), false),
        "Your solver is wrong on 4 of 4 mazes like real inputs.\nThis is the bug to mend.\n");
    check_opens(report_on(failing_on(Oddity::mirrored_labels)),
                "Your solver is right on your file, but wrong on 2 of 4 mazes like real inputs.\n"
                "It would fail on other people's inputs");
    check_opens(
        report_on(failing_on(Oddity::loop)),
        "Your solver is right on your file, and on every maze like the puzzle's (4 tried).\n"
        "It fails only on an edge case that real inputs do not have.\n");
}

TEST_CASE("a pass says once which line is read") {
    const std::string report = report_on(right_up_to(1'000'000, {}));
    check_says(report, "file      ok\nIts answer is read from lines such as \"Steps: ");
    check_says(report, "(line 2 of its output).\n\nYour solver is right on all 54 mazes.\n");
}

TEST_CASE("the failure shown has its topic, its route, its controls and its name") {
    const std::string report = report_on(with_fault({"labels-reversed"}));
    check_says(report, "It was made to test labels of two different letters.\n");
    check_says(
        report,
        "Your solver printed \"None\", and the answer is 14.\n"
        "The route: AA, 4 steps, BC down to level 1, 4 steps, DE up to level 0, 4 steps, ZZ.\n");
    check_says(report, "It is right on the same maze with the labels BB and CC.\n");
    check_says(report, "labels-reversed: it answers as if labels are read outward");
    CHECK(report.ends_with("Run it again: solve MAZE\n"));
}

TEST_CASE("other failures get a line each, and edge cases are marked") {
    check_says(
        report_on(
            failing_if([](const SolvedMaze& maze) { return maze.oddities.contains(Oddity::loop); },
                       {"depth-cap", 20})),
        "wrong: no route instead of 144 on winding corridors with many loops (an edge case)\n");
}

TEST_CASE("a solver that is right wherever it ends is called slow") {
    const std::string report = report_on(right_up_to(1000, [](auto& end) { return hanging(end); }));
    check_opens(report, "Your solver is slow: it did not end within 10.0 s on your file.\n"
                        "Wherever it ended it was right. Give it longer with --timeout.\n");
    CHECK(!contains(report_on(with_fault({"edge-as-inner"})), "slow"));
}

TEST_CASE("words for no route are quoted, and not a number before them") {
    const std::string report =
        report_on(right_up_to(60, [](auto&) { return Run{0, "level 25\nNo solution found\n"}; }));
    check_says(report, "\"No solution found\"");
    CHECK(!contains(report, "level 25"));
}

TEST_CASE("a crash shows both ends of standard error, and no doubt that the solver runs") {
    std::string errors = "TypeError\n";
    for (int frame = 1; frame <= 20; ++frame) {
        errors += "at " + std::to_string(frame) + '\n';
    }
    const std::string report =
        report_on(right_up_to(60, [&](auto&) { return Run{1, "", errors}; }));
    check_says(report, "Your solver ended with status 1; the answer is ");
    check_says(report, "Its standard error:\n  TypeError\n  at 1\n");
    check_says(report, "  at 5\n  [9 more lines]\n  at 15\n");
    CHECK(!contains(report, "--in-place"));
}

TEST_CASE("where no number follows the mazes, --in-place is mentioned") {
    const std::string report = report_on([](auto&, auto&) { return Run{0, "Done"}; });
    check_opens(report, "Your solver gave no right answer, not even on a plain corridor.\n");
    check_says(report, "Then run:\n  donut why --in-place\n");
}
