// From the portal graph to answers and routes.
#include "donut/solver/search/excursions.hpp"
#include "donut/solver/search/solve.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/naive.hpp"

using namespace donut;
using namespace donut::test;

namespace {

Answer part2(const std::string& text) {
    return solve(find_chains(graph_of(text)), Part::two).steps;
}

/// Checks each way of solving, with and without its route. Gives the deepest level, or -1.
int check_against_naive(const std::string& text) {
    CAPTURE(text);
    const Naive naive(text);
    const PortalGraph graph = graph_of(text);
    const Solution flat = solve(find_chains(graph), Part::one, Detail::route);
    REQUIRE(flat.steps == naive.solve(Part::one));
    REQUIRE((!flat.steps || naive.replay(graph, flat) == flat.steps));

    const Answer expected = naive.solve(Part::two);
    const Solution by_excursions = solve_by_excursions(graph, Detail::route);
    REQUIRE(by_excursions.steps == expected);
    for (const Detail detail : {Detail::steps, Detail::route}) {
        const auto by_levels = solve_by_levels(
            find_chains(graph), {.states = expected ? 1U << 20U : 1U << 10U}, detail);
        REQUIRE((by_levels ? by_levels->steps : std::nullopt) == expected);
        REQUIRE(
            (!expected || detail == Detail::steps || naive.replay(graph, *by_levels) == expected));
    }
    REQUIRE((!expected || naive.replay(graph, by_excursions) == expected));
    return expected ? deepest_level(graph, by_excursions) : -1;
}

} // namespace

TEST_CASE("the examples have their published answers") {
    CHECK(solve(find_chains(graph_of(example(1))), Part::one).steps == 23);
    CHECK(solve(find_chains(graph_of(example(2))), Part::one).steps == 58);
    CHECK(part2(example(1)) == 26);
    CHECK(part2(example(2)) == std::nullopt);
    CHECK(part2(example(3)) == 396);
}

TEST_CASE("an outer portal does not jump on level 0") {
    CHECK(part2(comb({{"AABC", ""}, {"", "BCDE"}, {"DEZZ", ""}})) == std::nullopt);
}

TEST_CASE("ZZ counts on level 0 only") {
    CHECK(part2(comb({{"AA", "BC"}, {"BCZZ", ""}})) == std::nullopt);
}

TEST_CASE("a route may need many more levels than the maze has ports") {
    CHECK(check_against_naive(project_file("inputs/deep.txt")) == 169);
}

TEST_CASE("an endless descent does not keep 'no route' from being decided") {
    const PortalGraph graph = graph_of(project_file("inputs/no-route.txt"));
    CHECK(!solve_by_levels(find_chains(graph), {.states = 100'000}, Detail::steps));
    CHECK(solve(find_chains(graph), Part::two).steps == std::nullopt);
}

TEST_CASE("an answer may exceed 32 bits, with every label in use") {
    // Down a stair of 673 portals, then one walk on each level on the way back up.
    const int stairs = max_portals - 1;
    const std::string back = portal_label(stairs);
    std::vector<Region> regions{{"AA", portal_label(0)}};
    for (int stair = 1; stair < stairs; ++stair) {
        regions.push_back({portal_label(stair - 1), portal_label(stair)});
    }
    regions.push_back({portal_label(stairs - 1) + back + "ZZ", back});
    PortalGraph graph = graph_of(comb(regions));
    const Steps before = solve(find_chains(graph), Part::two).steps.value();
    const std::uint32_t stretch = 10'000'000;
    for (Walk& walk : graph.walks) {
        walk.steps *= stretch;
    }
    const Steps jumps = 2 * Steps{stairs};
    CHECK(solve(find_chains(graph), Part::two).steps == (before - jumps) * stretch + jumps);
    CHECK(solve_by_excursions(graph, Detail::steps).steps == (before - jumps) * stretch + jumps);
}

TEST_CASE("the queue gives the lowest bound first, however many it holds") {
    Dice dice(1);
    Queue queue;
    std::vector<Steps> bounds;
    for (int round = 0; round < 3000; ++round) {
        if (bounds.empty() || dice.roll(0, 9) < (round < 1500 ? 7 : 3)) {
            queue.push({bounds.emplace_back(dice.roll(0, 999)), 0});
        } else {
            const auto lowest = std::ranges::min_element(bounds);
            REQUIRE(queue.pop().bound == *lowest);
            bounds.erase(lowest);
        }
    }
}

TEST_CASE("A* and excursions each agree with the naive solver on random mazes") {
    Dice dice(2);
    int without_route = 0;
    int deep = 0;
    for (int round = 0; round < 12000; ++round) {
        const int deepest =
            check_against_naive(round % 8 == 0 ? random_rubble(dice) : random_comb(dice));
        without_route += deepest < 0 ? 1 : 0;
        deep += deepest >= 8 ? 1 : 0;
    }
    CHECK(without_route > 2000);
    CHECK(deep > 50);
}
