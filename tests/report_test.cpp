// The sentences of the report on a solver.
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/shell.hpp"
#include "support/solvers.hpp"

#include <regex>

using namespace donut;
using namespace donut::test;

namespace {

std::string text_of(const Report& report) {
    return report_text(report, {"MAZE", "solve MAZE"}, {});
}

std::string report_on(const Solver& solver) { return text_of(tried_with_file(solver)); }

/// Puts text around what a solver prints.
Solver wrapped(const std::string& before, const Solver& solver, const std::string& after = "") {
    return [=](const Trial& trial, double limit) {
        return Run{0, before + solver(trial, limit).out + after};
    };
}

/// In `words`, <n> is any number. Counts of trials are given so, since a new trial changes them.
bool says(const std::string& report, const std::string& words, bool at_start = false) {
    UNSCOPED_INFO(report);
    const std::string literal = std::regex_replace(words, std::regex(R"([.()\[\]+`])"), R"(\$&)");
    return std::regex_search(
        report, std::regex((at_start ? "^" : "") + replaced(literal, "<n>", "[0-9]+")));
}

bool opens(const std::string& report, const std::string& words) {
    return says(report, words, true);
}

} // namespace

TEST_CASE("a report opens with the verdict and the cause, and ends with the commands") {
    const std::string report = report_on(with_fault({"free-jumps"}));
    CHECK(opens(report, "Your solver is wrong on your file: 5450 instead of 5570.\n"
                        "free-jumps: it answers as if a jump costs 0 steps.\n"
                        "  Going from one end of a portal to the other is 1 step.\n\n"
                        "Here is a maze whose route has a jump.\n\n         A B C Z"));
    CHECK(says(
        report,
        "Your solver printed \"12\", and the answer is 14.\n"
        "The route: AA, 4 steps, BB down to level 1, 4 steps, CC up to level 0, 4 steps, ZZ.\n"));
    CHECK(says(report, "walk      ok on 2 of 2\njump      wrong on <n> of <n>\n"));
    CHECK(report.ends_with(
        "\nTo check a fix on this maze alone, add --only MAZE\nRun it again: solve MAZE\n"));
}

TEST_CASE("each verdict says what was tried") {
    CHECK(opens(text_of(tried(off_by(1))),
                "Your solver is wrong on 4 of 4 mazes like real inputs.\n"));
    CHECK(opens(
        report_on(where(has_mirrored_labels)),
        "Your solver is right on your file (5570), but fails on 2 of 4 mazes like real inputs.\n"));
    CHECK(opens(
        report_on(where(longer_than(1000), crashing_solver)),
        "Your solver is wrong on your file: it ended with status 1, and the answer is 5570.\n"));
    const std::string loops = report_on(where(&SolvedMaze::has_loop));
    CHECK(opens(
        loops,
        "Your solver is right on your file (5570) and on 4 of 4 mazes like real inputs,\n"
        "but fails on <n> of <n> other trials.\n"
        "It fails on all <n> mazes whose corridors have a loop, and passes the other <n>.\n"));
    CHECK(says(loops, "We know of no real input whose corridors have a loop.\n"));
    const std::string ordinary =
        report_on(where([](const SolvedMaze& maze) { return maze.right.steps == 38; }));
    CHECK(says(ordinary, "The cause is not known"));
    CHECK(!says(ordinary, "no real input"));
}

TEST_CASE("a pattern counts every maze that was run, and gives a limit from both sides") {
    const Report report = tried(where(
        [](const SolvedMaze& maze) { return maze.right.steps > 512 || maze.right.steps == 6; }));
    const auto failures = std::ranges::count_if(report.attempts, &Attempt::failed);
    CHECK(says(text_of(report),
               "It fails on all 5 mazes whose route takes 764 steps or more, and passes " +
                   std::to_string(std::ssize(report.attempts) - failures) + " of the other " +
                   std::to_string(report.attempts.size() - 5) + ", with up to 280.\n"));
    CHECK(says(text_of(report), "it is saved as MAZE.\n"));
    CHECK(says(text_of(report), "To see the route: donut route -p 2 MAZE\n"));
}

TEST_CASE("a pass says once which line is read, and ends with its own line") {
    const std::string report = report_on(wrapped("level 3\nSteps: ", right_solver));
    CHECK(says(report, "file      ok on 1 of 1\nIts answer is read from lines such as \"Steps: "
                       "6682\".\n"));
    CHECK(report.ends_with("\n\nYour solver is right on all " +
                           std::to_string(all_trials(Part::two).size() + 1) + " mazes.\n"));
    CHECK(says(report_on([](const Trial& trial, double) {
                   return crashing(printing(trial.maze.right.steps).out);
               }),
               "On <n> mazes it printed the answer, and then failed or had to be stopped.\n"));
}

TEST_CASE("the report says when another line disagrees, or the reading is unsure") {
    for (const Steps surplus : {0, 1}) {
        CHECK(says(report_on([=](const Trial& trial, double limit) {
                       return Run{0, "tiles " + off_by(1 - surplus)(trial, limit).out + "steps " +
                                         off_by(surplus)(trial, limit).out};
                   }),
                   "This verdict is about lines such as \"steps <n>\""));
    }
    CHECK(
        says(report_on([](const Trial& trial, double) { return printing(std::ssize(trial.text)); }),
             "This reading is unsure"));
    CHECK(!says(report_on(no_route_solver), "unsure"));
}

TEST_CASE("a slow solver is told of --timeout, is called wrong nowhere, and is shown no maze") {
    const Solver slow = where(longer_than(700), hanging_solver);
    const std::string report = report_on(slow);
    CHECK(opens(report, "Your solver is slow: it did not end within 10.0 s on your file.\n"
                        "It was right on <n> mazes, and wrong on none where it ended. Give it "
                        "longer with --timeout.\n\nwalk"));
    CHECK(says(report, "puzzle    out of time on 1 of 1, 3 more not run\n"));
    CHECK(says(report_on(where(&SolvedMaze::has_loop, no_route_solver, slow)),
               "and wrong on 5 with a rare trait"));
}

TEST_CASE("a failure of another kind than the file's is not passed off as the same") {
    CHECK(says(report_on([](const Trial& trial, double limit) {
                   return trial.group == Group::file
                              ? crashing()
                              : off_by(trial.maze.right.steps == 38 ? 1 : 0)(trial, limit);
               }),
               "It fails there in another way than on your file, so perhaps by another fault.\n"));
}

TEST_CASE("part 1 hears nothing of levels") {
    for (const Trial& failing : all_trials(Part::one)) {
        CHECK(!contains(std::string(failing.about), "level"));
    }
    CHECK(!says(text_of(tried(with_fault({"fewest-jumps"}, Part::one), Part::one)), "level"));
}

TEST_CASE("a missing answer is not replaced by a number before it") {
    const std::string report = report_on(where(longer_than(60), always({0, "level 25\nGave up\n"}),
                                               wrapped("level 3\nSteps: ", right_solver)));
    CHECK(says(
        report,
        "Your solver printed no answer; the answer is <n>.\nIts last line was \"Gave up\".\n"));
    CHECK(!says(report, "level 25"));
}

TEST_CASE(
    "a crash shows both ends of standard error, and no doubt that the solver reads the mazes") {
    std::string errors = "TypeError\n";
    for (int frame = 1; frame <= 20; ++frame) {
        errors += "at " + std::to_string(frame) + '\n';
    }
    const std::string report = report_on(where(longer_than(60), always(crashing("", errors))));
    CHECK(says(report, "Your solver ended with status 1; the answer is "));
    CHECK(says(report, "Its standard error:\n  TypeError\n  at 1\n"));
    CHECK(says(report, "  at 5\n  [9 more lines]\n  at 15\n"));
    CHECK(!says(report, "--in-place"));
}

TEST_CASE("a solver without an answer hears what fits the way it ends") {
    const std::string silent = report_on(always({0, "Done"}));
    CHECK(opens(silent, "Your solver gave no answer on any of the <n> mazes that were tried.\n"));
    CHECK(says(silent, "The answer must be printed"));
    CHECK(says(silent, "jump      no answer on <n> of <n>\n"));
    CHECK(!says(silent, "--timeout"));
    CHECK(says(report_on(hanging_solver), "pasted into the source"));
    CHECK(!says(report_on(crashing_solver), "--in-place"));
    CHECK(says(report_on(always({0, std::string(3 * kept_at_each_end, 'x')})), "was dropped"));
    CHECK(says(report_on(hanging_solver), "give it that with --timeout"));
    CHECK(says(report_on(no_route_solver),
               "It fails on all <n> mazes that were tried, even on a plain corridor.\n"));
}

TEST_CASE("a solver that works only on its file gets leads, and hears nothing of --in-place") {
    const auto only_on_file = [](const Solver& solver) {
        return report_on([=](const Trial& trial, double limit) {
            return trial.group == Group::file ? solver(trial, limit) : crashing();
        });
    };
    const std::string report = only_on_file(with_fault({"free-jumps"}));
    CHECK(says(report, "They are not proof, since an answer can fit by chance:\n  - free-jumps: a "
                       "jump costs 0 steps.\n"));
    CHECK(!says(report, "--in-place"));
    CHECK(says(only_on_file(right_solver), "such as its 27 portals, or that AA is on the "));
}

TEST_CASE("a stretched maze is printed small, with the numbers of the saved one") {
    const Report report = tried_with_file(made_for_one_file(with_fault({"free-jumps"})));
    const std::string text = text_of(report);
    const Steps saved = study(report.failure->trial.text, Part::two).right.steps.value();
    CHECK(says(
        text,
        "It depends on your file's size or hole: it fails a maze of 21 by 21 tiles, and passes\n"));
    CHECK(says(text, "\n  #######.#.#.#.#######  \n"));
    CHECK(says(text, "The saved maze is this one stretched"));
    CHECK(says(text, "and the answer is " + std::to_string(saved) + ".\n"));
    CHECK(saved > 14);
    CHECK(!says(report_on(made_for_one_file(right_solver)), "cause is not known"));
}
