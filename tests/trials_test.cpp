// The mazes that a solver is tried on.
#include "donut/debugger/trials/likeness.hpp"
#include "donut/debugger/trials/sketch.hpp"
#include "donut/debugger/trials/trap.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/solvers.hpp"

using namespace donut;
using namespace donut::test;

namespace {

void check_like_the_puzzle(const Trial& trial) {
    CAPTURE(trial.text);
    const std::vector<std::string> lines = split_lines(trial.text);
    CHECK(lines.size() * lines[0].size() % 2 == 1);
    CHECK(trial.text.size() == lines.size() * (lines[0].size() + 1));
    CHECK(lines[6].substr(2, 5).find(' ') == std::string::npos);
    CHECK(!is_crowded(trial.text));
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

TEST_CASE("trials look like the puzzle's mazes") {
    std::ranges::for_each(all_trials(Part::two), check_like_the_puzzle);
}

TEST_CASE("a maze is crowded if letters touch at a corner, or a row has no wall") {
    const auto with_rows = [](const std::string& rows) {
        return "     \n     \n" + rows + "     \n     \n";
    };
    CHECK(!is_crowded(with_rows("#B D#\n#C E#\n")));
    CHECK(is_crowded(with_rows("#B  #\n# CD#\n")));
    CHECK(is_crowded(with_rows("#  B#\n#CD #\n")));
    CHECK(is_crowded(with_rows("#   #\n.   .\n")));
}

TEST_CASE("a small trial has at most one rare trait, and only in a group that tests such things") {
    RareTraits tested;
    for (const Trial& trial : all_trials(Part::two)) {
        CAPTURE(trial.text);
        const RareTraits rare = rare_traits_of(trial.maze);
        const bool may_have_one = trial.group >= Group::labels && trial.group <= Group::shortest;
        CHECK((trial.is_real() ? !is_edge_case(trial.maze, rare_traits_of_real_inputs())
                               : rare.size() <= (may_have_one ? 1 : 0)));
        if (!trial.is_real()) {
            tested.insert(rare.begin(), rare.end());
        }
    }
    CHECK(std::ranges::includes(tested, rare_traits_of_real_inputs()));
}

TEST_CASE("no answer is shared by more than a fifth of the trials") {
    const Part part = GENERATE(Part::one, Part::two);
    CAPTURE(part);
    const std::vector<Trial> trials = all_trials(part);
    std::map<Answer, std::size_t> times;
    for (const Trial& trial : trials) {
        CHECK(5 * ++times[trial.maze.right.steps] <= trials.size());
    }
}

TEST_CASE("stairs are as deep as asked") {
    const int depth = GENERATE(values<int>({stair_depths.first, 5, 25, stair_depths.last}));
    CAPTURE(depth);
    CHECK(stairs(depth).maze.depth() == depth);
}

TEST_CASE("an outline has the two bands and the hole in each direction") {
    CHECK(outline_of(example(1)) == Outline{{5, 7, 5}, {5, 5, 5}});
    CHECK(!outline_of("AA...ZZ"));
}

TEST_CASE("a stretched trial has the outline, keeps its wiring, and is solved again") {
    const Outline outline{{25, 57, 27}, {29, 55, 25}};
    for (const Trial& trial : all_trials(Part::two)) {
        CAPTURE(trial.text);
        const std::optional<Trial> large = stretched(trial, outline);
        REQUIRE((large || !trial.is_small()));
        if (large) {
            CHECK(outline_of(large->text) == outline);
            CHECK(large->drawing == trial.text);
            CHECK(large->side == trial.side);
            CHECK(large->maze.graph.walks.size() == trial.maze.graph.walks.size());
            CHECK(large->maze.has_loop == trial.maze.has_loop);
            check_like_the_puzzle(*large);
        }
    }
    CHECK(!stretched(stairs(25), Outline{{25, 21, 25}, {25, 57, 25}}));
    CHECK(!stretched(stairs(4), Outline{{25, 41, 25}, {3, 57, 25}}));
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
