// From tiles to the portal graph.
#include "donut/solver/contract/contract.hpp"
#include "donut/solver/contract/flood.hpp"
#include "donut/solver/contract/junctions.hpp"
#include "donut/solver/contract/prune.hpp"
#include "donut/solver/parse/parse.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/naive.hpp"

using namespace donut;
using namespace donut::test;

namespace {

/// A hall with AA at its top left corner and ZZ at its bottom right. Odd rows are `odd_row`.
Maze hall(int side, const std::string& odd_row) {
    std::vector<std::string> rows(side, "  " + std::string(side, '.'));
    for (int y = 1; y < side; y += 2) {
        rows[y] = "  " + odd_row;
    }
    rows.front().replace(0, 2, "AA");
    rows.back() += "ZZ";
    return parse(join_lines(rows)).maze;
}

} // namespace

TEST_CASE("a dead end is filled however long it is, up to a port") {
    const Maze maze =
        parse("AA...ZZ\n  #.#\n" + join_lines(std::vector<std::string>(500, "  #.#"))).maze;
    CHECK(fill_dead_ends(maze.open, port_tiles(maze.open, maze.ports)).count() == 3);
}

TEST_CASE("an open floor is thinned to the lines along its walls") {
    const Maze maze = hall(101, std::string(101, '.'));
    CHECK(thin_floors(maze.open, port_tiles(maze.open, maze.ports)).count() == 400);
    CHECK(contract(maze).walk_steps(start_port, goal_port) == 200U);
}

TEST_CASE("a hall of pillars with too many junctions to store is flooded instead") {
    const auto is_flooded = [](const Maze& maze) {
        const Grid junctions = find_junctions(maze.open, port_tiles(maze.open, maze.ports));
        return !junctions_pay(junctions, maze.open, maze.ports.size());
    };
    const auto with_pillars = [](int side) {
        std::string row;
        while (std::ssize(row) < side - 1) {
            row += ".#";
        }
        return hall(side, row + '.');
    };
    const Maze vast = with_pillars(3401);
    CHECK(is_flooded(vast));
    CHECK(!is_flooded(with_pillars(101)));
    CHECK(contract(vast).walk_steps(start_port, goal_port) == 6800U);
}

TEST_CASE("two ports on one tile are 0 steps apart") {
    CHECK(graph_of("  A\n  A\nZZ.#\n  ##\n").walk_steps(start_port, goal_port) == 0U);
}

TEST_CASE("ports in different regions have no walk") { CHECK(graph_of("AA.#.ZZ").walks.empty()); }

TEST_CASE("every walk is as long as the naive solver finds it") {
    Dice dice(1);
    for (int round = 0; round < 400; ++round) {
        const std::string text = random_rubble(dice);
        CAPTURE(text);
        const Maze maze = parse(text).maze;
        const PortalGraph graph = contract(maze);
        REQUIRE(graph.walks == flood_from_each_port(maze.open, maze.ports).walks);
        const Naive naive(text);
        for (PortId to = 1; to < graph.size(); ++to) {
            REQUIRE(Answer(graph.walk_steps(start_port, to)) ==
                    naive.walk(maze.ports[start_port].place, maze.ports[to].place));
        }
    }
}
