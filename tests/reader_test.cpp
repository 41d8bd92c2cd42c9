// Where a solver's answer is found in what it prints.
#include "donut/trials/trials.hpp"
#include "donut/why/printout.hpp"
#include "donut/why/reader.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/solvers.hpp"

using namespace donut;
using namespace donut::test;

namespace {

/// In a form, <1> and <2> are the answers, and <t> is a number that has nothing to do with them.
std::string filled(const std::string& form, const std::string& first, const std::string& second) {
    static Dice dice(1);
    const std::string text = replaced(replaced(form, "<1>", first), "<2>", second);
    return replaced(text, "<t>", std::to_string(dice.roll(1, 99)));
}

/// What is read from `last`, after the solver has printed the first three trials in this form.
Answer read_after(const std::string& form, Part part, const std::string& last, Steps surplus = 0) {
    static const std::vector<Trial> trials = all_trials(Part::one);
    const Trial& parts_differ = *std::ranges::find(trials, Group::levels, &Trial::group);
    Reader reader(part);
    for (const Trial* trial : {trials.data(), &trials[1], &parts_differ}) {
        const SolvedMaze& maze = trial->maze;
        reader.learn(filled(form, std::to_string(*maze.right.steps + surplus),
                            std::to_string(**maze.other_part + surplus)),
                     study(trial->text, part));
    }
    return as_answer(reader.read(last).first, 1);
}

Steps answer_to(const std::string& maze, Part part) {
    return study(maze, part).right.steps.value();
}

} // namespace

TEST_CASE("each part's answer is found in any form, from a right solver and from a faulty one") {
    for (const std::string form :
         {"Part 1: <1>\nPart 2: <2>\n", "<1>\n<2>\n\n", "<1> <2>", "(<1>, <2>)", "<1>,<2>",
          "Part 2:\n<2>\nPart 1:\n<1>\n", "<2>\n<1>", "Some(<1>)\nSome(<2>)", "p1=<1> p2=<2>",
          "Star 1: 23\nStar 2: 26\nStar 1: <1>\nStar 2: <2>",
          "Part 1 (<t>µs): <1>\nPart 2 (<t>µs): <2>",
          "Day 20\nA: <1> (<t> ms)\nB: <2> (<t> ms)\nBUILD SUCCESSFUL in <t>s\n3 tasks",
          "\x1b[1;32m<1>\x1b[0m\r\n\x1b[1;32m<2>\x1b[0m\r\n", "<1>.0\n<2>.0",
          R"({"part_one": <1>, "part_two": <2>, "states": <t>})"}) {
        for (const Steps surplus : {0, 1}) {
            CAPTURE(form, surplus);
            const std::string last = filled(form, "568", "6546");
            CHECK(read_after(form, Part::one, last, surplus) == 568);
            CHECK(read_after(form, Part::two, last, surplus) == 6546);
        }
    }
}

TEST_CASE("every output that release 1.1.0 read is read alike") {
    for (const std::string form :
         {"<2>", "Part 1: <1>\nPart 2: <2>\n", "PART TWO = <2> (25 levels)\ntook 3 ms",
          "Part2: <2> MaxDepth: 25", "part_2: 1\npart 2: <2>", "<1>\n<2>\n\n",
          "27 portals\nIt takes <2> steps in 0.25 s", "Part 2:\n<2>\nPart 1:\n<1>\n",
          "\x1b[1;32m<2>\x1b[0m\r\n", "Some(<2>)", "day20: <2>.", "<2>.0", "Part 2 - <2>",
          "Part 1: <1>, part 2: <2>", "<2> steps\nerrors: none",
          "Part 2: <2>\nPart 2 took 0.5 s"}) {
        CAPTURE(form);
        CHECK(read_after(form, Part::two, filled(form, "77", "396")) == 396);
    }
    for (const std::string form :
         {"<1>\n<2>\n", "Part 1: <1> Part 2: <2>", "part one\n<1>\npart two\n<2>"}) {
        CAPTURE(form);
        CHECK(read_after(form, Part::one, filled(form, "77", "396")) == 77);
        CHECK(read_after(form, Part::one, filled(form, "77", "None")) == 77);
    }
    for (const char* word : {"None (3 ms)", "unreachable", "no way", "0", "18446744073709551615",
                             "99999999999999999999999"}) {
        CAPTURE(word);
        const std::string form = "Part 1: <1>\nPart 2: <2>";
        CHECK(read_after(form, Part::two, filled(form, "77", word)) == std::nullopt);
    }
    CHECK(read_after("<2>", Part::two, "-5") == -5);
}

TEST_CASE("an answer may have commas, and chatter of any length around it") {
    CHECK(read_after("Steps: <2>", Part::two, "Steps: 6,546") == 6546);
    CHECK(read_after("at <t>\nFinal <2>", Part::two, "at 1\nat 2\nat 3\nFinal 396") == 396);
    CHECK(read_after("<2>\nsaw <t>", Part::two, "396\nsaw 1\nsaw 2") == 396);
}

TEST_CASE("where the answer is missing, no neighbour is read in its place") {
    for (const char* last : {"", "77", "77\nNone", "77\n-1", "77\nno route", "77\nInfinity"}) {
        CAPTURE(last);
        CHECK(read_after("<1>\n<2>", Part::two, last) == std::nullopt);
    }
    CHECK(read_after("Part 1: <1>\nPart 2: <2>", Part::two, "Part 1: 77\n") == std::nullopt);
    CHECK(read_after("level <t>\nSteps: <2>", Part::two, "level 25\nNo solution found") ==
          std::nullopt);
}

TEST_CASE("part 1's number is not taken for part 2's when the solver crashes between them") {
    const Report report = tried([](const std::string& maze, const Deadline&) {
        return Run{1, "Part 1: " + std::to_string(answer_to(maze, Part::one)) + '\n', "Boom"};
    });
    CHECK(report.failure->trial.group == Group::walk);
    CHECK(report.failure->outcome == Outcome::crash);
}

TEST_CASE("a right answer counts though the solver then hangs in the other part") {
    const Solver solver = [](const std::string& maze, const Deadline& deadline) {
        return hanging(deadline, std::to_string(answer_to(maze, Part::one)) + '\n');
    };
    CHECK(!tried(solver, Part::one).failure);
    CHECK(tried(solver, Part::two).failure->hung());
}

TEST_CASE("an answer on standard error is found, if standard output has none") {
    const Report report = tried([](const std::string& maze, const Deadline&) {
        return Run{0, "Day 20", "12:00:01 steps " + std::to_string(answer_to(maze, Part::two))};
    });
    CHECK(!report.failure);
}
