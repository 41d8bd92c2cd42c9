// Which mistakes give which wrong answers.
#include "donut/debugger/mistakes/searches.hpp"
#include "donut/debugger/mistakes/suspect.hpp"
#include "donut/debugger/why/leads.hpp"
#include "donut/generate/generate.hpp"
#include "donut/solver/search/excursions.hpp"
#include "donut/solver/search/solve.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/mistaken.hpp"
#include "support/shell.hpp"

using namespace donut;
using namespace donut::test;

namespace {

std::string named(const std::string& text, Part part, Answer claimed) {
    std::string names;
    const SolvedMaze maze = study(text, part);
    for (const Suspect& match : find_leads(std::array{Observation{maze, claimed}}).matches) {
        names.append(names.empty() ? "" : " ").append(match.mistake->name);
    }
    return names;
}

Leads leads_to(std::string_view name, const Observation& seen) {
    return find_leads({&seen, 1}, {find_mistake(name), 1});
}

bool predicts(const Fault& fault, const SolvedMaze& maze, Answer claimed) {
    const Leads leads = leads_to(fault.name, {maze, claimed, small_budget / 8});
    return !leads.matches.empty() && is_among_variants(fault, leads.matches.front());
}

} // namespace

TEST_CASE("each wrong answer is put down to the mistakes that give it, and no others") {
    CHECK(named(example(1), Part::one, 20) == "free-jumps");
    CHECK(named(example(1), Part::one, 26) ==
          "two-step-jumps three-step-jumps fewest-jumps labels-reversed other-part");
    CHECK(named(example(2), Part::one, std::nullopt) == "labels-reversed other-part");
    CHECK(named(example(3), Part::two, std::nullopt) ==
          "labels-reversed seen-without-level depth-cap edge-as-inner");
    CHECK(named(example(3), Part::two, 86) == "goal-on-any-level edge-as-inner");
    CHECK(named(example(3), Part::two, 166) == "edge-as-inner");
    CHECK(named(example(3), Part::two, 228) == "negative-levels");
    CHECK(named(example(3), Part::two, 244) == "rims-swapped");
    CHECK(named(example(3), Part::two, 412) == "fewest-jumps");
    CHECK(named(example(3), Part::two, 429) == "walks-off-by-one");
    CHECK(named(example(3), Part::two, 460) == "three-step-jumps");
    CHECK(named(example(3), Part::two, 395) == "off-by-one");
    CHECK(named(example(3), Part::two, 301).empty());
}

TEST_CASE("each replay gives what its mistake gives tile by tile") {
    std::map<std::string, int> wrong;
    for (int round = 0; round < 40; ++round) {
        const Part part = round % 5 == 0 ? Part::one : Part::two;
        const std::string maze_text =
            generate({.size = 25, .portals = 6 + round % 12, .loops = round % 2 * 0.3}, round);
        const SolvedMaze maze = study(maze_text, part);
        for (const Fault& fault : all_faults()) {
            CAPTURE(maze_text, number(part), fault.name, fault.variant);
            const Result result = Mistaken(maze_text, fault).answer(part);
            if (!result.tied && part >= find_mistake(fault.name)->first_part) {
                REQUIRE(predicts(fault, maze, result.answer));
                REQUIRE((fault.name == "fewest-jumps" || fault.name == "shallowest-first" ||
                         !predicts(fault, maze, result.answer.value_or(1) + 1)));
                wrong[fault.name] += result.answer != maze.right.steps ? 1 : 0;
            }
        }
    }
    for (const Mistake& mistake : mistakes()) {
        CAPTURE(mistake.name);
        CHECK(wrong[std::string(mistake.name)] >= 3);
    }
}

TEST_CASE("every route with the fewest jumps counts, not only the shortest") {
    const std::string maze = comb({{"AA", "BBDDFF"}, {"ZZBBDDFF", ""}});
    CHECK(named(maze, Part::one, 15) == "fewest-jumps");
    CHECK_THAT(named(maze, Part::one, 11), contains("fewest-jumps"));
    CHECK(named(maze, Part::one, 13).empty());
}

TEST_CASE("the limits that are named give the answer, and their neighbours do not") {
    const SolvedMaze maze = study(project_file("inputs/deep.txt"), Part::two);
    const auto under = [&](int limit) {
        return Replayer{maze, std::nullopt, large_budget}.replay_with_limit(limit).answer;
    };
    int first = 168;
    while (under(first - 1) == under(168)) {
        --first;
    }
    CHECK(fault_of(leads_to("depth-cap", {maze, under(168)}).matches.at(0)) ==
          "no level is deeper than any of " + std::to_string(first) + " to 168");
}

TEST_CASE("of equally short routes, the shallowest is shown") {
    Dice dice(6);
    int improved = 0;
    for (int round = 0; round < 2500; ++round) {
        const std::string text = random_comb(dice);
        const PortalGraph graph = graph_of(text);
        const Solution any = solve_by_excursions(graph, Detail::route);
        const Solution best = shallowest(graph, any);
        if (const int depth = deepest_level(graph, best); depth > 0) {
            CAPTURE(text);
            REQUIRE(Naive(text).replay(graph, best) == any.steps);
            REQUIRE(Mistaken(text, {"depth-cap", depth - 1}).answer(Part::two).answer != any.steps);
            improved += depth < deepest_level(graph, any) ? 1 : 0;
        }
    }
    CHECK(improved > 0);
}

TEST_CASE("an answer that nothing explains gets hints on what is unusual in the maze") {
    const std::string maze =
        replaced(comb({{"AACO", "OC"}, {"OCZZ", "CO"}}), "####.#.#.#.#", "####...#.#.#");
    for (const std::string flags : {"", " --json"}) {
        const Ran ran = shell("donut why 999 -p 1" + flags, maze);
        CHECK(ran.status == 1);
        CHECK_THAT(ran.out, contains("CO and OC are different portals"));
        CHECK_THAT(ran.out, contains("Its corridors have loops"));
    }
    CHECK_THAT(shell("donut why 999 -p 2", example(2)).out, contains("'donut draw -p 2' shows"));
}

TEST_CASE("a budget that may hide a match is owned up to, and otherwise not") {
    const Ran ran = shell("donut why 1000000000000 -p 2 --json inputs/no-route.txt");
    CHECK_THAT(ran.err, contains("the budget ran out"));
    CHECK_THAT(ran.out, contains(R"("unsettled":["free-jumps",)"));
    CHECK(shell("donut why 5 -p 2 inputs/no-route.txt").err == "");
}

TEST_CASE("a replay that gives up where the true rules would too is unknown") {
    const SolvedMaze maze = study(project_file("inputs/deep.txt"), Part::two);
    const Leads leads = leads_to("free-jumps", {maze, std::nullopt, 1000});
    CHECK(leads.matches.empty());
    CHECK(leads.unsettled.size() == 1);
}

TEST_CASE("each word for no route is taken as that, and a number stays one in the JSON") {
    const Ran none = shell("donut why none -p 1", example(3));
    CHECK_THAT(none.out, contains("Many mistakes end that way"));
    for (const std::string word :
         {"None", "nil", "unreachable", "Infinity", "-1", "0", "18446744073709551615"}) {
        const Ran ran = shell("donut why -p 1 " + word, example(3));
        CHECK_THAT(ran.out,
                   StartsWith('"' + word + "\", taken for no route, is wrong: part 1 is 77.\n"));
        CHECK_THAT(ran.out, EndsWith(none.out.substr(none.out.find('\n'))));
    }
    CHECK_THAT(
        shell("donut why 2147483647 -p 1 --json", example(3)).out,
        contains(R"("answer":2147483647,"correct":77,"mistakes":[{"name":"labels-reversed")"));
    CHECK(shell("donut why 0 -p 1", "AA.ZZ") == Ran{0, "0 is right: part 1 is 0.\n"});
}

TEST_CASE("a right answer is confirmed") {
    CHECK(
        shell("donut why none -p 2 --json", example(2)) ==
        Ran{0,
            R"({"file":"-","part":2,"answer":null,"correct":null,"mistakes":[],"unsettled":[],"hints":[]})"
            "\n"});
    CHECK(shell("donut why 396 -p 2", example(3)) == Ran{0, "396 is right: part 2 is 396.\n"});
}
