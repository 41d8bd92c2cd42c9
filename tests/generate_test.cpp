// Generated mazes.
#include "donut/debugger/why/traits.hpp"
#include "donut/generate/generate.hpp"
#include "donut/solver/parse/parse.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/naive.hpp"
#include "support/shell.hpp"

using namespace donut;
using namespace donut::test;

TEST_CASE("a seed gives the same bytes in every release") {
    const auto sum = [](const std::string& flags) {
        return shell("donut generate " + flags + " | cksum").out;
    };
    CHECK(sum("--seed 1") == "1374414871 14762\n");
    CHECK(sum("--seed 18446744073709551615") == "2583026851 14762\n");
    CHECK(sum("--seed 2 --size 41 --portals 5") == "3959518103 1722\n");
    CHECK(sum("--seed 3 --size 301 --portals 200 --loops 0.1") == "479951213 90902\n");
    CHECK(sum("--seed 4 --portals 674") == "1498922618 494912\n");
    CHECK(sum("--puzzle --seed 1") == "2245121660 15250\n");
    CHECK(generate({}, 21) == project_file("inputs/full-size.txt"));
}

TEST_CASE("without a seed, the one that was picked is reported") {
    CHECK(
        shell("donut generate >a 2>seed && donut generate --seed $(tr -dc 0-9 <seed) | cmp - a") ==
        Ran{0});
}

TEST_CASE("a default maze has the size and portals of a real input, and some depth") {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const std::string text = generate({}, seed);
        const PortalGraph graph = graph_of(text);
        CHECK(text.size() == std::size_t{121} * 122);
        CHECK(graph.size() == 56);
        CHECK(deepest_level(graph, study(text, Part::two).right) >= 10);
    }
}

TEST_CASE("the smallest size for a number of portals holds them, and the next smaller does not") {
    const int portals = GENERATE(0, 1, 2, 3, 6, 10, 19, 20, 22, 674);
    CAPTURE(portals);
    const int size = 13 + 2 * ((portals + 5) / 4);
    const std::string text = generate({.size = size - 1, .portals = portals, .loops = 0.3}, 1);
    CHECK(std::ssize(split_lines(text)) == size);
    CHECK(std::cmp_equal(parse(text).maze.portals(), portals));
    CHECK(!parse(text).note);
    CHECK((portals > 22 || Naive(text).solve(Part::two)));
    CHECK_THROWS_AS(generate({.size = size - 2, .portals = portals}, 1), InputError);
}

TEST_CASE("more loops open more walls") {
    const auto open = [](double loops) {
        return std::ranges::count(generate({.loops = loops}, 1), '.');
    };
    CHECK(open(0) < open(0.2));
    CHECK(open(0.2) < open(1));
}

TEST_CASE("a puzzle maze has the wiring, size and depth of a real input") {
    std::map<std::string, int> odd;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const SolvedMaze maze = study(generate_puzzle(seed), Part::two);
        CHECK(maze.depth() == 25);
        CHECK((Span{101, 131}.holds(maze.width) && Span{101, 131}.holds(maze.height)));
        std::map<std::size_t, int> ports_by_walks;
        for (PortId port = 0; port < maze.graph.size(); ++port) {
            ++ports_by_walks[maze.graph.walks_from(port).size()];
        }
        // 23 links, the regions of AA and ZZ, and the hub.
        CHECK(ports_by_walks == std::map<std::size_t, int>{{1, 46}, {2, 6}, {3, 4}});
        for (const Trait* trait : rare_traits_of(maze)) {
            CHECK(trait->rarity == Rarity::in_some_real_inputs);
            ++odd[trait->clause];
        }
    }
    CHECK(odd["ring is not square"] > 15);
    CHECK(Span{3, 20}.holds(odd["labels include a mirrored pair"]));
}

TEST_CASE("a puzzle maze refuses the options that contradict it") {
    const std::string flag =
        GENERATE(as<std::string>{}, "--size 41", "--portals 3", "--loops 0.1", "--trap off-by-one");
    CAPTURE(flag);
    const Ran ran = shell("donut generate --puzzle " + flag);
    CHECK(ran.status == 2);
    CHECK_THAT(ran.err, contains("--puzzle"));
}
