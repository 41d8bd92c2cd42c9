// The trials, and what is made of a solver's answers to them. No process runs here.
#include "donut/generate/generate.hpp"
#include "donut/parse/parse.hpp"
#include "donut/trials/saved_like.hpp"
#include "donut/trials/trap.hpp"
#include "donut/trials/trials.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/shell.hpp"
#include "support/solvers.hpp"

#include <numeric>

using namespace donut;
using namespace donut::test;

namespace {

bool has(const SolvedMaze& maze, Oddity oddity) { return maze.oddities.contains(oddity); }

std::string name_in(const Report& report) {
    return report.mistake ? std::string(report.mistake->mistake->name) : "";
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
    CHECK(trial.maze.depth() <= std::min(25, static_cast<int>(maze.portals())));
}

} // namespace

TEST_CASE("trials look like the puzzle's mazes, and are odd only in what they test") {
    for (const Trial& trial : all_trials(Part::two)) {
        check_like_the_puzzle(trial);
        const auto is_about = [&](const char* words) {
            return contains(std::string(trial.about), words);
        };
        const SolvedMaze& maze = trial.maze;
        CAPTURE(trial.about);
        CHECK(has(maze, Oddity::mirrored_labels) ==
              (is_about("BC and CB") || is_about("mirrored")));
        CHECK(has(maze, Oddity::loop) == is_about("loop"));
        CHECK(has(maze, Oddity::twins_in_one_region) ==
              (is_about("two ends") || is_about("one end")));
        CHECK(has(maze, Oddity::deep_shortcut) == is_about("shorter than the walk"));
        if (!trial.is_real()) {
            CHECK(has(maze, Oddity::port_at_middle) == is_about("middle"));
            CHECK(has(maze, Oddity::oblong) == is_about("not square"));
            CHECK(has(maze, Oddity::portal_with_a_or_z) == is_about("an A or a Z"));
        }
    }
}

TEST_CASE("stairs are as deep as asked") {
    for (const int depth : {stair_depths.first, 5, 25, stair_depths.last}) {
        CHECK(stairs(depth).maze.depth() == depth);
    }
}

TEST_CASE("a right solver passes in 30 to 55 runs") {
    for (const Part part : {Part::one, Part::two}) {
        const Report report = tried(with_fault({}, part), part, example(3));
        CHECK(!report.failure);
        CHECK(Span{30, 55}.holds(static_cast<int>(report.runs)));
    }
}

TEST_CASE("each variant of each mistake is named, and shown on a small maze") {
    for (const Part part : {Part::one, Part::two}) {
        for (const Fault& fault : all_faults()) {
            if (part >= find_mistake(fault.name)->first_part) {
                CAPTURE(number(part), fault.name, fault.variant);
                const Report report = tried(with_fault(fault, part), part);
                CHECK(name_in(report) == fault.name);
                CHECK((report.mistake && is_among_variants(fault, *report.mistake)));
                CHECK(report.failure->trial.side() <= (fault.name == "depth-cap" ? 69 : 41));
            }
        }
    }
}

TEST_CASE("a fault that only resembles a known mistake gets no name") {
    for (const Solver& solver :
         {failing_if([](const SolvedMaze& maze) { return maze.depth() > 0; }),
          failing_if([](const SolvedMaze& maze) { return maze.depth() > 1; }),
          failing_if([](const SolvedMaze& maze) { return maze.right.steps > 200; }),
          failing_if([](const SolvedMaze& maze) { return maze.right.steps > 1000; }),
          failing_if([](const SolvedMaze& maze) { return maze.graph.size() > 50; }),
          failing_if([](const SolvedMaze& maze) { return has(maze, Oddity::mirrored_labels); })}) {
        const Report report = tried(solver);
        CHECK(report.failure);
        CHECK(name_in(report).empty());
    }
}

TEST_CASE("a solver that is merely slow on deep mazes has no depth cap") {
    const Report report = tried([](const std::string& maze, const Deadline& deadline) {
        const Answer answer = Mistaken(maze, {"depth-cap", 20}).answer(Part::two).answer;
        return answer ? printing(answer) : hanging(deadline);
    });
    CHECK(report.failure->outcome == Outcome::timeout);
    CHECK(!report.mistake);
}

TEST_CASE("a fault that the user's file cannot meet neither is shown nor silences a name") {
    for (const Oddity harmless : {Oddity::mirrored_labels, Oddity::loop,
                                  Oddity::twins_in_one_region, Oddity::deep_shortcut}) {
        for (const Fault& bug : {Fault{"depth-cap", 20}, Fault{"three-step-jumps"}}) {
            CAPTURE(harmless, bug.name);
            const Report report =
                tried(failing_if([&](const SolvedMaze& maze) { return has(maze, harmless); }, bug),
                      Part::two, generate_puzzle(10));
            CHECK(!has(report.failure->trial.maze, harmless));
            CHECK(name_in(report) == bug.name);
        }
    }
}

TEST_CASE("the failure shown is the smallest that fails as the user's file does") {
    const Report report = tried(
        [](const std::string& maze, const Deadline& deadline) {
            const Steps right = study(maze, Part::two).right.steps.value();
            return right > 512 ? hanging(deadline) : printing(right == 38 ? 39 : right);
        },
        Part::two, generate_puzzle(10));
    CHECK(report.failure->hung());
    CHECK(report.failure->trial.side() <= 81);

    const Solver only_here = failing_if([](const SolvedMaze& maze) {
        return has(maze, Oddity::mirrored_labels) || maze.right.steps == 396;
    });
    CHECK(tried(only_here, Part::two, example(3)).failure->trial.group == Group::file);
}

TEST_CASE("a limit that only the user's file meets is confirmed on mazes made for it") {
    const Report report = tried(with_fault({"depth-cap", 40}), Part::two, stairs(60).text);
    CHECK(report.failure->trial.group == Group::file);
    CHECK(report.mistake.value().limits == Span{40, 40});
}

TEST_CASE("hangs cost one full timeout on the trials, one on the file, and a few seconds") {
    for (const std::size_t right_runs : {2, 8, 30}) {
        std::vector<double> limits;
        std::size_t runs = 0;
        tried(
            [&](const std::string& maze, const Deadline& deadline) {
                if (runs++ < right_runs) {
                    return with_fault({})(maze, deadline);
                }
                limits.push_back(deadline.seconds);
                return hanging(deadline);
            },
            Part::two, example(3));
        CHECK(std::ranges::count(limits, 10) == 2);
        CHECK(std::reduce(limits.begin(), limits.end()) <= 26);
    }
}

TEST_CASE("a solver that hangs from the start costs no more than three timeouts") {
    for (const std::size_t right_runs : {0, 1}) {
        std::vector<double> limits;
        std::size_t runs = 0;
        tried([&](const std::string& maze, const Deadline& deadline) {
            if (runs++ < right_runs) {
                return with_fault({})(maze, deadline);
            }
            limits.push_back(deadline.seconds);
            return hanging(deadline);
        });
        CHECK(limits.at(0) == 10);
        CHECK(std::reduce(limits.begin(), limits.end()) <= 30);
    }
}

TEST_CASE("a first run that builds is tried again") {
    bool built = false;
    const Report report = tried([&](const std::string& maze, const Deadline& deadline) {
        return std::exchange(built, true) ? with_fault({})(maze, deadline) : hanging(deadline);
    });
    CHECK(!report.failure);
}

TEST_CASE("a fixed file is seen within three runs, whether its answer is right or not") {
    for (const std::string& file : {std::string(), example(3)}) {
        for (const Steps printed : {396, 412}) {
            const Report report =
                tried([&](auto&, auto&) { return printing(printed); }, Part::two, file);
            CHECK(report.obstacle.value().kind == Obstacle::Kind::fixed_file);
            CHECK(report.runs == 3);
        }
    }
}

TEST_CASE("a trial is saved like the user's file") {
    const std::string maze = " A \n . \n Z \n";
    CHECK(saved_like("x \ny \n", maze) == maze);
    CHECK(saved_like("x \r\ny \r\n", maze) == " A \r\n . \r\n Z \r\n");
    CHECK(saved_like("x\ny\n", maze) == " A\n .\n Z\n");
    CHECK(saved_like("x \ny ", maze) == " A \n . \n Z ");
    CHECK(saved_like("x \ny", maze) == " A \n . \n Z");
    CHECK(saved_like("\nx \ny \n\n", maze) == '\n' + maze + '\n');
    CHECK(saved_like("\xEF\xBB\xBFx \ny \n", maze) == "\xEF\xBB\xBF" + maze);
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
        CHECK(trap.text.find('\n') <= (fault.name == "depth-cap" ? 45 : 41));
        CHECK(trap.parts.size() == (mistake.first_part == Part::one ? 2 : 1));
        for (const Trap::Answers& answers : trap.parts) {
            const Answer wrong = Mistaken(trap.text, fault).answer(answers.part).answer;
            CHECK(answers.right == Naive(trap.text).solve(answers.part).value());
            CHECK(wrong != answers.right);
            CHECK((fault.name == "depth-cap" || std::ranges::count(answers.wrong, wrong) == 1));
        }
    }
}

TEST_CASE("the depth trap needs more levels than it has ports") {
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        const SolvedMaze maze = study(trap_for(*find_mistake("depth-cap"), seed).text, Part::two);
        CHECK(std::cmp_greater(deepest_level(maze.graph, maze.right), maze.graph.size()));
    }
}
