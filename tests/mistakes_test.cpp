// Which mistakes give which wrong answers.
#include "donut/mistakes/depth_cap.hpp"
#include "donut/mistakes/mistakes.hpp"
#include "donut/search/solve.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/shell.hpp"

using namespace donut;
using namespace donut::test;

namespace {

std::string named(const std::string& text, Part part, Answer claimed) {
    const PortalGraph graph = graph_of(text);
    const Solution right = solve(graph, part, Detail::route);
    const Answer other = solve(graph, part == Part::one ? Part::two : Part::one).steps;
    std::string names;
    for (const Match& match : judge({graph, right, other, claimed}).matches) {
        names.append(names.empty() ? "" : " ").append(match.mistake->name);
    }
    return names;
}

} // namespace

TEST_CASE("each wrong answer is put down to the mistakes that give it, and no others") {
    CHECK(named(example(1), Part::one, 20) == "free-jumps");
    CHECK(named(example(1), Part::one, 26) == "two-step-jumps fewest-jumps other-part");
    CHECK(named(example(2), Part::one, std::nullopt) == "other-part");
    CHECK(named(example(3), Part::two, std::nullopt) == "depth-cap edge-as-inner");
    CHECK(named(example(3), Part::two, 86) == "goal-on-any-level edge-as-inner");
    CHECK(named(example(3), Part::two, 166) == "edge-as-inner");
    CHECK(named(example(3), Part::two, 228) == "negative-levels");
    CHECK(named(example(3), Part::two, 412) == "fewest-jumps");
    CHECK(named(example(3), Part::two, 395) == "off-by-one");
    CHECK(named(example(3), Part::two, 396).empty());
    CHECK(named(example(3), Part::two, 301).empty());
}

TEST_CASE("every route with the fewest jumps counts, not only the shortest") {
    const std::string maze = comb({{"AA", "BCDEFG"}, {"ZZBCDEFG", ""}});
    CHECK(named(maze, Part::one, 11) == "fewest-jumps");
    CHECK(named(maze, Part::one, 15) == "fewest-jumps");
    CHECK(named(maze, Part::one, 13).empty());
}

TEST_CASE("under the true rules, a replay gives the solver's answer") {
    Dice dice(4);
    for (int round = 0; round < 500; ++round) {
        const PortalGraph graph = graph_of(random_comb(dice));
        REQUIRE(replay(graph, true_rules(graph, Part::one)).answer ==
                solve(graph, Part::one).steps);
        REQUIRE(replay_with_limit(graph, 200).answer == solve(graph, Part::two).steps);
    }
}

TEST_CASE("the limits that are named give the answer, and their neighbours do not") {
    const PortalGraph graph = graph_of(project_file("inputs/deep.txt"));
    const Solution right = solve(graph, Part::two, Detail::route);
    const Answer claimed = replay_with_limit(graph, 168).answer;
    int first = 168;
    while (replay_with_limit(graph, first - 1).answer == claimed) {
        --first;
    }
    CHECK(limits_that_give(graph, right, claimed).at(0).detail ==
          "a limit of " + std::to_string(first) +
              " to 168 gives it, and this maze needs 169 levels below level 0");
}

TEST_CASE("an answer that nothing explains gets the maze's oddities") {
    const Run run = shell("donut why 999 -p 1", replaced(comb({{"AACO", "OC"}, {"OCZZ", "CO"}}),
                                                         "####.#.#.#.#", "####...#.#.#"));
    CHECK(run.status == 1);
    CHECK(contains(run.out, "CO and OC are different portals"));
    CHECK(contains(run.out, "Its corridors have loops"));
}

TEST_CASE("a budget that may hide a match is owned up to, and otherwise not") {
    CHECK(contains(shell("donut why 1000000000000 -p 2 inputs/no-route.txt").err,
                   "the budget ran out"));
    CHECK(shell("donut why 5 -p 2 inputs/no-route.txt").err.empty());
}

TEST_CASE("a right answer is confirmed") {
    CHECK(shell("donut why none -p 2 --json", example(2)) ==
          Run{0, R"({"file":"-","part":2,"answer":null,"correct":null,"mistakes":[]})"
                 "\n"});
    CHECK(shell("donut why 396 -p 2", example(3)) == Run{0, "396 is right: part 2 is 396.\n"});
}
