// The trials, and what is made of a solver's answers to them. No process runs here.
#include "donut/output/report.hpp"
#include "donut/trials/examine.hpp"
#include "donut/trials/reply.hpp"
#include "donut/trials/trap.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/mistaken.hpp"
#include "support/shell.hpp"

#include <numeric>

using namespace donut;
using namespace donut::test;

namespace {

Run printing(Answer answer) { return {0, answer ? std::to_string(*answer) : "None"}; }

/// An endless search runs into the limit.
Solver with_fault(const Fault& fault, Part part = Part::two) {
    return [=](const std::string& maze, double seconds) {
        const Result result = Mistaken(maze, fault).answer(part);
        return result.endless ? Run{std::nullopt, "", "", seconds} : printing(result.answer);
    };
}

/// Right, except that it finds no route where the test holds.
template <class Test>
Solver failing_if(Test test, const Fault& otherwise = {}) {
    return [=](const std::string& maze, double seconds) {
        return test(study(maze, Part::two)) ? printing({}) : with_fault(otherwise)(maze, seconds);
    };
}

Report tried(const Solver& solver, Part part = Part::two, const std::string& file = "") {
    std::optional<Trial> own;
    if (!file.empty()) {
        own = {file_rung, file_rung, "", 0, file, study(file, part)};
    }
    return examine({part, 10, own, solver, [](auto, auto) {}});
}

Answer read_as(const std::string& output, Part part = Part::two) {
    return as_answer(read_reply(output, part).word, 396);
}

void check_like_the_puzzle(const Trial& trial) {
    CAPTURE(trial.text);
    const std::vector<std::string> lines = split_lines(trial.text);
    CHECK(lines.size() * lines[0].size() % 2 == 1);
    CHECK(trial.text.size() == lines.size() * (lines[0].size() + 1));
    CHECK(lines[6].substr(2, 5).find(' ') == std::string::npos);
    const Maze maze = parse(trial.text).maze;
    for (const Port& port : maze.ports) {
        CHECK(std::has_single_bit(maze.open.exits(maze.open.tile(port.at))));
        CHECK((is_horizontal(port.facing) ? port.at.y : port.at.x) % 2 == 1);
    }
    CHECK(
        (maze.ports[start_port].side == Side::outer && maze.ports[goal_port].side == Side::outer));
    CHECK(trial.maze.right.steps == Naive(trial.text).solve(Part::two).value());
    CHECK(maze.portals() <= 27);
    CHECK(deepest_level(trial.maze.graph, trial.maze.right) <=
          std::min(25, static_cast<int>(maze.portals())));
}

} // namespace

TEST_CASE("trials look like the puzzle's mazes, and are odd only in what they test") {
    const std::vector<Trial> trials = ladder(Part::two);
    CHECK(trials.size() >= 30);
    for (const Trial& trial : trials) {
        check_like_the_puzzle(trial);
        const Oddities& odd = trial.maze.oddities;
        CAPTURE(trial.topic);
        CHECK(odd.mirrored.has_value() == (trial.topic == "mirrored"));
        CHECK(odd.port_at_middle == (trial.topic == "middle"));
        CHECK(odd.oblong == (trial.topic == "oblong"));
        CHECK((trial.rung == "mixed" || odd.loops == (trial.topic == "loop")));
        CHECK((trial.rung == "mixed" || odd.portal_with_a_or_z == (trial.topic == "a-or-z")));
    }
}

TEST_CASE("stairs are as deep as asked") {
    for (const int depth : {stair_depths.first, 5, 25, stair_depths.last}) {
        const Case maze = stairs(depth).maze;
        CHECK(deepest_level(maze.graph, maze.right) == depth);
    }
}

TEST_CASE("a right solver passes") {
    for (const Part part : {Part::one, Part::two}) {
        CHECK(!tried(with_fault({}, part), part, example(3)).failure);
    }
}

TEST_CASE("each variant of each mistake is named, and shown on a small maze") {
    for (const Part part : {Part::one, Part::two}) {
        for (const Fault& fault : all_faults()) {
            if (part >= find_mistake(fault.name)->first_part) {
                CAPTURE(number(part), fault.name, fault.variant);
                const Report report = tried(with_fault(fault, part), part);
                REQUIRE(report.mistake);
                CHECK(report.mistake->mistake->name == fault.name);
                CHECK(std::ranges::count(report.mistake->variants,
                                         Span{fault.variant, fault.variant}) == 1);
                CHECK(report.failure->trial.text.find('\n') <=
                      (fault.name == "depth-cap" ? 69 : 33));
                CHECK(contains(report_text(report, "", ""), fault.name + ": "));
            }
        }
    }
}

TEST_CASE("a fault that only resembles a known mistake gets no name") {
    const auto depth = [](const Case& maze) { return deepest_level(maze.graph, maze.right); };
    for (const Solver& solver :
         {failing_if([&](const Case& maze) { return depth(maze) > 0; }),
          failing_if([&](const Case& maze) { return depth(maze) > 1; }),
          failing_if([](const Case& maze) { return maze.right.steps > 200; }),
          failing_if([](const Case& maze) { return maze.graph.size() > 50; }),
          failing_if([](const Case& maze) { return maze.oddities.mirrored.has_value(); })}) {
        const Report report = tried(solver);
        CHECK(report.failure);
        CHECK(!report.mistake);
    }
}

TEST_CASE("a solver that is merely slow on deep mazes has no depth cap") {
    const Report report = tried([](const std::string& maze, double seconds) {
        const Answer answer = Mistaken(maze, {"depth-cap", 20}).answer(Part::two).answer;
        return answer ? printing(answer) : Run{std::nullopt, "", "", seconds};
    });
    CHECK(report.failure->outcome == Outcome::timeout);
    CHECK(!report.mistake);
}

TEST_CASE("the failure shown is the first that can concern the user's file") {
    const Solver two_bugs =
        failing_if([](const Case& maze) { return maze.oddities.mirrored || maze.oddities.loops; },
                   {"depth-cap", 5});
    const std::string file = stairs(9).text;
    CHECK(tried(two_bugs).failure->trial.topic == "mirrored");
    CHECK(tried(two_bugs, Part::two, file).failure->trial.topic == "deep");

    const Solver only_here = failing_if(
        [&](const Case& maze) { return maze.oddities.mirrored || maze.right.steps == 396; });
    CHECK(tried(only_here, Part::two, example(3)).failure->trial.rung == file_rung);
}

TEST_CASE("a limit that only the user's file meets is confirmed on mazes made for it") {
    const Report report = tried(with_fault({"depth-cap", 40}), Part::two, stairs(60).text);
    CHECK(report.failure->trial.rung == file_rung);
    CHECK(report.mistake.value().variants == std::vector<Span>{{40, 40}});
}

TEST_CASE("hangs cost only a few timeouts, and the first has the whole limit") {
    for (const std::size_t right_runs : {0, 1, 8, 30}) {
        std::vector<double> limits;
        std::size_t runs = 0;
        tried([&](const std::string& maze, double seconds) {
            return runs++ < right_runs ? with_fault({})(maze, seconds)
                                       : Run{std::nullopt, "", "", limits.emplace_back(seconds)};
        });
        CHECK(limits.at(0) == 10);
        CHECK(std::reduce(limits.begin(), limits.end()) <= 30);
    }
}

TEST_CASE("every topic has its words") {
    for (const Trial& trial : ladder(Part::two)) {
        const Attempt failure{trial, Outcome::wrong, 1, "1", {0, ""}};
        Report report{Part::two, 1, {failure}, failure};
        report.controls.resize(trial.control.empty() ? 0 : 1, failure);
        CHECK(!contains(report_text(report, "", ""), "on ."));
    }
}

TEST_CASE("the answer is read as solvers print it") {
    for (const char* output :
         {"396", "Part 1: 77\nPart 2: 396\n", "PART TWO = 396 (25 levels)\ntook 3 ms",
          "Part2: 396 MaxDepth: 25", "part_2: 1\npart 2: 396", "77\n396\n\n",
          "27 portals\nIt takes 396 steps in 0.25 s", "Part 2:\n396\nPart 1:\n77\n",
          "\x1b[1;32m396\x1b[0m\r\n", "Some(396)", "day20: 396.", "396.0", "Part 2 - 396",
          "Part 1: 77, part 2: 396", "396 steps\nerrors: none", "Part 2: 396\nPart 2 took 0.5 s"}) {
        CAPTURE(output);
        CHECK(read_as(output) == 396);
    }
    for (const char* output :
         {"77\n396\n", "Part 1: 77 Part 2: 396", "part one\n77\npart two\n396", "77\nNone"}) {
        CAPTURE(output);
        CHECK(read_as(output, Part::one) == 77);
    }
    for (const char* output :
         {"", "no way", "Part 1: 77\nPart 2: None (3 ms)", "Part 1: 77\nPart 2: unreachable",
          "77\nNone", "0", "-1", "Part 2: 18446744073709551615", "99999999999999999999999",
          "77\nInfinity", "77\nno route"}) {
        CAPTURE(output);
        CHECK(read_as(output) == std::nullopt);
    }
    CHECK(read_as("-5") == -5);
}

TEST_CASE("each mistake has a small trap, on which it is wrong in every variant") {
    std::map<std::string_view, Trap> traps;
    for (const Mistake& mistake : mistakes()) {
        traps[mistake.name] = trap_for(mistake, 1);
    }
    for (const Fault& fault : all_faults()) {
        CAPTURE(fault.name, fault.variant);
        const Mistake& mistake = *find_mistake(fault.name);
        const Trap& trap = traps.at(fault.name);
        CHECK(trap.text.find('\n') <= (fault.name == "depth-cap" ? 45 : 33));
        CHECK(trap.parts.size() == (mistake.first_part == Part::one ? 2 : 1));
        for (const Sprung& sprung : trap.parts) {
            const Answer wrong = Mistaken(trap.text, fault).answer(sprung.part).answer;
            CHECK(sprung.right == Naive(trap.text).solve(sprung.part).value());
            CHECK(wrong != sprung.right);
            CHECK((fault.name == "depth-cap" || std::ranges::count(sprung.wrong, wrong) == 1));
        }
    }
}

TEST_CASE("the depth trap needs more levels than it has ports") {
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        const Case maze = study(trap_for(*find_mistake("depth-cap"), seed).text, Part::two);
        CHECK(std::cmp_greater(deepest_level(maze.graph, maze.right), maze.graph.size()));
    }
}
