// The words of the report on a solver. One test pins a whole report; the others look for a few
// words that show which sentence was chosen.
#include "donut/debugger/why/setup.hpp"
#include "donut/generate/generate.hpp"
#include "support/catch.hpp"
#include "support/forms.hpp"
#include "support/mazes.hpp"
#include "support/shell.hpp"
#include "support/solvers.hpp"

using namespace donut;
using namespace donut::test;

namespace {

std::string text_of(const Report& report) {
    std::string text = report_text(report, {"MAZE", "solve MAZE", "FILE"});
    UNSCOPED_INFO(text);
    const auto is_beside_maze = [](const std::string& line) {
        return line.find_first_not_of(" #.ABCDEFGHIJKLMNOPQRSTUVWXYZ") != std::string::npos;
    };
    CHECK(std::ranges::count_if(split_lines(text), is_beside_maze) <= 14);
    return text;
}

std::string report_on(const Solver& solver) { return text_of(tried_with_file(solver)); }
std::string symptom_of(const Solver& solver) { return symptom_text(tried_with_file(solver)); }

/// Puts text before what a solver prints.
Solver after(const std::string& text, const Solver& solver) {
    return
        [=](const Trial& trial, double limit) { return Run{0, text + solver(trial, limit).out}; };
}

Solver on_file(const Solver& then, const Solver& otherwise) {
    return [=](const Trial& trial, double limit) {
        return (trial.is_users() ? then : otherwise)(trial, limit);
    };
}

} // namespace

TEST_CASE("a report has the verdict, the cause, one failure, the total and the commands") {
    const Report report = tried_with_file(with_fault({"free-jumps"}));
    CHECK(with_matches_replaced(text_of(report), R"(\d+ of 60 mazes)", "MOST") ==
          "Your solver is wrong on your file: 5450 instead of 5570.\n"
          "free-jumps: it answers as if a jump costs 0 steps.\n"
          "  Going from one end of a portal to the other is 1 step.\n\n"
          "It fails on this maze, which tests a jump from an inner port, and one from an outer "
          "port.\n\n" +
              report.failure->trial.drawing +
              "\nYour solver printed \"12\", and the answer is 14.\n"
              "The route: AA, 4 steps, BB down to level 1, 4 steps, CC up to level 0, 4 steps, ZZ. "
              "Each jump is 1 step more.\n\n"
              "It fails on MOST.\n"
              "To check a fix on this maze alone, add --only MAZE\n"
              "Run it again: solve MAZE\n");
}

TEST_CASE("each verdict says what was tried") {
    CHECK_THAT(text_of(tried(off_by(1))),
               has_match("^Your solver is wrong on 4 of 4 mazes like real"));
    CHECK_THAT(report_on(where(has_mirrored_labels)),
               has_match("^.*right on your file.*fails on 2 of 4"));
    CHECK_THAT(report_on(where(longer_than(1000), crashing_solver)),
               has_match("^.*your file.*status 1"));
    CHECK_THAT(report_on(where(&SolvedMaze::has_loop)),
               has_match("^.*and on 4 of 4 .* other trials"));
    CHECK_THAT(report_on(where(longer_than(1000), hanging_solver)),
               has_match("^.* slow.*--timeout"));
    CHECK_THAT(report_on(crashing_solver), has_match("^.*no answer on any"));
}

TEST_CASE("a pattern gives both counts, and a limit from both sides") {
    CHECK_THAT(
        pattern_text(tried(where(longer_than(512)))),
        has_match(R"(5 of 5 mazes whose route takes 738 steps.*none of the other \d+.*up to 280)"));
}

TEST_CASE("mirrored labels are named in the user's own file") {
    const std::string file = generate_puzzle(31);
    const auto [first, second] = mirrored_pair(study(file, Part::two)).value();
    CHECK_THAT(pattern_text(tried(where(has_mirrored_labels), Part::two, file)),
               has_match(std::string(first.text()) + " and " + std::string(second.text())));
}

TEST_CASE("the symptom says what the wrong answers have in common") {
    CHECK_THAT(
        symptom_of(where(longer_than(100), hanging_solver)),
        has_match(
            "is right. Check that visited states are tested, and keyed by tile and level alone"));
    CHECK_THAT(symptom_of(where(longer_than(1000), hanging_solver)),
               has_match("If more time does not"));
    CHECK_THAT(symptom_of(hanging_solver), !has_match("right"));
    CHECK_THAT(symptom_of(where(longer_than(100), off_by(51), off_by(1))),
               has_match(R"(mostly 1 too high: on \d+ of)"));
    CHECK_THAT(symptom_of(off_by(-3)), has_match("always 3 too low"));
    CHECK_THAT(symptom_of(where(longer_than(20), always(printing(5)))),
               has_match("forbidden move"));
    CHECK(symptom_of(with_fault({"free-jumps"})) == "");
}

TEST_CASE("a surplus that only one answer shows is not called the usual one") {
    const MazeTest is_14 = [](const SolvedMaze& maze) { return maze.right.steps == 14; };
    CHECK_THAT(symptom_of(where(is_14, off_by(7))), !has_match("7 too high|route"));
}

TEST_CASE("an answer that is the length of a longer route is said to be so") {
    const Solver walks = [](const Trial& trial, double) {
        const SolvedMaze& maze = trial.maze;
        const Answer walk = maze.graph.walk_steps(start_port, goal_port);
        return printing(walk && maze.right.steps < 20 ? walk : maze.right.steps);
    };
    CHECK_THAT(symptom_of(walks), has_match("16 .* longer route: AA, 16 steps, ZZ"));
    const Solver takes_first_way = [](const Trial& trial, double limit) {
        return off_by(trial.about.ends_with("near ZZ") ? 4 : 0)(trial, limit);
    };
    CHECK_THAT(symptom_of(takes_first_way),
               has_match("30 .* longer route: AA, 4 steps, BB down to level 1"));
}

TEST_CASE("a crash gives the line that names the error, and the one on the file if that differs") {
    const Solver node = always(crashing("", "day20.js:4\nTypeError: x\n  at onError\nNode.js\n"));
    CHECK_THAT(symptom_of(node), has_match(R"(^It crashes, and the error is "TypeError: x"\.$)"));
    CHECK_THAT(symptom_of(on_file(always(crashing("", "Traceback\nStop\n")), node)),
               has_match(R"("TypeError: x"; on your file .* "Stop")"));
}

TEST_CASE("Rust's error is its message, and errors that differ in their numbers are one") {
    const Solver rust = [](const Trial& trial, double) {
        const std::string size = std::to_string(trial.text.size());
        return crashing("", "thread 'main' (" + size +
                                ") panicked at src/main.rs:21:55:\nindex is " + size +
                                "\nnote: run with RUST_BACKTRACE=1\n");
    };
    CHECK_THAT(symptom_of(rust), has_match(R"(^It crashes, and the error is "index is \d+"\.$)"));
}

TEST_CASE("a solver that fails just where a label is on the top edge hears of stripping") {
    const auto failing_on = [](const std::string& clause) {
        return report_on(where(std::ranges::find(all_traits(), clause, &Trait::clause)->measure));
    };
    CHECK_THAT(failing_on("route uses AA, ZZ or an outer portal on the top edge"),
               has_match("top edge.*\nStripping"));
    CHECK_THAT(failing_on("route uses an inner portal on the top edge"), !has_match("Stripping"));
    CHECK_THAT(failing_on("route uses AA, ZZ or an outer portal on the left edge"),
               !has_match("Stripping"));
}

TEST_CASE("a crash shows both ends of standard error") {
    std::string errors = "first\n";
    for (int frame = 1; frame <= 20; ++frame) {
        errors += "at " + std::to_string(frame) + '\n';
    }
    CHECK_THAT(report_on(where(longer_than(60), always(crashing("", errors)))),
               has_match(R"(error:\n  first\n(  at 1\n)?  \[\d+ more lines\]\n(.*\n)+  at 20\n)"));
}

TEST_CASE("a pass says which line is read and how its runs ended, and ends with its own line") {
    CHECK_THAT(report_on(after("level 3\nSteps: ", right_solver)),
               has_match(R"(^.*"Steps: \d{4}".\nYour solver is right on all \d+ mazes.\n$)"));
    CHECK_THAT(report_on([](const Trial& trial, double) {
                   return crashing(printing(trial.maze.right.steps).out);
               }),
               has_match("and then failed"));
}

TEST_CASE("a pass quotes the line from the user's own file") {
    CHECK_THAT(report_on(after("Part 2: ", right_solver)),
               StartsWith(R"(Its answer is read from lines such as "Part 2: 5570".)"));
}

TEST_CASE("a number that does not follow the mazes is quoted at once") {
    CHECK_THAT(report_on([](const Trial& trial, double) {
                   return Run{0, "bytes: " + std::to_string(trial.text.size())};
               }),
               has_match(R"(^.*\n.*"bytes: \d+"\. If it is elsewhere)"));
    CHECK_THAT(report_on(no_route_solver), has_match("^.*\n.*\"None\""));
    CHECK_THAT(report_on(off_by(3)), !has_match("is read from"));
}

TEST_CASE("lost output is mentioned only where no answer was found") {
    CHECK_THAT(report_on(always({.status = 0, .out = "x", .lost_its_middle = true})),
               has_match("dropped"));
    CHECK_THAT(report_on([](const Trial& trial, double limit) {
                   return Run{
                       .status = 0, .out = off_by(1)(trial, limit).out, .lost_its_middle = true};
               }),
               !has_match("dropped"));
}

TEST_CASE(
    "the maze shown is tied to the user's file by a rare trait, or set apart from real inputs") {
    CHECK_THAT(report_on(where(&SolvedMaze::has_loop)), has_match("no real input whose corridors"));
    const Solver on_oblong_rings = [](const Trial& trial, double limit) {
        const bool fails = trial.is_users() || (trial.maze.width == 21 && trial.maze.height > 21);
        return (fails ? no_route_solver : right_solver)(trial, limit);
    };
    CHECK_THAT(report_on(on_oblong_rings),
               has_match("Your file too is a maze whose ring is not square"));
    CHECK_THAT(report_on(on_file(right_solver, on_oblong_rings)), !has_match("Your file too"));
}

TEST_CASE("a large maze is saved and not printed, and its route is left to a command") {
    CHECK_THAT(report_on(where(longer_than(512))),
               has_match("saved as MAZE.\n.*\n.*donut route -p 2 MAZE\n"));
}

TEST_CASE("part 1 hears nothing of levels") {
    for (const Trial& failing : all_trials(Part::one)) {
        CHECK_THAT(std::string(failing.about), !contains("level"));
    }
    CHECK_THAT(text_of(tried(off_by(3), Part::one)), !has_match("level"));
}

TEST_CASE("a missing answer is not replaced by a number before it") {
    const std::string report = report_on(where(longer_than(60), always({0, "level 25\nGave up\n"}),
                                               after("level 3\nSteps: ", right_solver)));
    CHECK_THAT(report, has_match("printed no answer.*\"Gave up\""));
    CHECK_THAT(report, !has_match("level 25"));
}

TEST_CASE("a solver without an answer hears only the advice that fits the way it ends") {
    const auto advice_for = [](const Solver& solver) {
        return advice(tried_with_file(solver).evidence, {});
    };
    CHECK_THAT(advice_for(always({0, "Done"})), has_match("--in-place(.|\n)*--answer-after"));
    CHECK_THAT(advice_for(always({.status = 0, .out = "Done", .has_read_input = true})),
               !has_match("--in-place|--timeout"));
    CHECK_THAT(advice_for(hanging_solver), has_match("--timeout"));
    CHECK_THAT(advice_for(crashing_solver), !has_match("--|pasted"));
    CHECK(advice_for(no_route_solver) == "");
}

TEST_CASE("a solver that fails every trial hears what its file shows") {
    CHECK_THAT(report_on(on_file(with_fault({"free-jumps"}), crashing_solver)),
               has_match("not proof.*free-jumps"));
    CHECK_THAT(report_on(on_file(right_solver, crashing_solver)), has_match("graph --list MAZE"));
    CHECK_THAT(report_on(no_route_solver), has_match("graph --list FILE"));
    CHECK_THAT(text_of(tried(no_route_solver)), has_match("graph --list MAZE"));
    for (const Solver& solver : {off_by(1), where(longer_than(10)), Solver(crashing_solver),
                                 Solver(hanging_solver), printing_as("{crash}")}) {
        CHECK_THAT(report_on(solver), !has_match("graph --list"));
    }
}

TEST_CASE("a stretched maze is printed small, with the numbers of the saved one") {
    const Report report = tried_with_file(made_for_one_file(with_fault({"free-jumps"})));
    const std::string text = text_of(report);
    const Steps saved = study(report.failure->trial.text, Part::two).right.steps.value();
    CHECK_THAT(text, has_match("size or hole"));
    CHECK_THAT(text, contains(report.failure->trial.drawing));
    CHECK_THAT(text, has_match("stretched form(.|\n)*the answer is " + std::to_string(saved)));
    CHECK(saved > 14);
    CHECK(symptom_of(made_for_one_file(right_solver)) == "");
}

TEST_CASE("an answer under its part's heading needs no word of --answer-after") {
    CHECK_THAT(report_on(printing_as("Part 2: None")), !contains("--answer-after"));
    CHECK_THAT(report_on(printing_as("Steps: None")), contains("--answer-after"));
}

TEST_CASE("a number on the file that is the other part's answer is called so") {
    CHECK_THAT(report_on(on_file(printing_as("{1}"), right_solver)),
               StartsWith("Your solver is wrong on your file: 524 instead of 5570. Its 524 is the "
                          "answer to part 1.\n"));
    CHECK_THAT(report_on(off_by(1)), !contains("the answer to part"));
}

TEST_CASE("a named mistake does not hide a crash's error") {
    const Solver capped = [](const Trial& trial, double limit) {
        return trial.maze.depth() > 20 ? crashing("", "OutOfMemoryError: heap\n")
                                       : right_solver(trial, limit);
    };
    CHECK_THAT(
        report_on(capped),
        has_match(
            R"(^.*\ndepth-cap: .*\n.*\nIt crashes, and the error is "OutOfMemoryError: heap")"));
}

TEST_CASE("a solver that crashes unread hears of {}, if its command has none") {
    const Evidence unread = tried(crashing_solver).evidence;
    CHECK_THAT(advice(unread, {.has_path = false}), contains("add {} to its command"));
    CHECK_THAT(advice(unread, {.has_path = true}), !contains("{}"));
    CHECK(advice(tried(printing_as("{crash}")).evidence, {.has_path = false}) == "");
}

TEST_CASE("wrong answers come before hangs, and one is shown") {
    const MazeTest is_42 = [](const SolvedMaze& maze) { return maze.right.steps == 42; };
    const std::string report =
        report_on(where(is_42, off_by(-2), where(longer_than(20), hanging_solver)));
    CHECK_THAT(
        report,
        has_match(
            R"(\nIt gives a wrong answer on \d mazes?, and runs out of time on \d+\. Where its answer is too low)"));
    CHECK_THAT(report, contains(R"(Your solver printed "40", and the answer is 42.)"));
}

TEST_CASE("beside wrong answers, a hang on any jump is still told, and one on long routes is not") {
    const MazeTest jumps = [](const SolvedMaze& maze) { return !maze.right.jumps.empty(); };
    CHECK_THAT(report_on(where(jumps, hanging_solver, no_route_solver)),
               has_match("\nIt gives a wrong answer .*\nIt runs out of time on .* has a jump"));
    CHECK_THAT(report_on(where(longer_than(33), hanging_solver, off_by(-2))),
               !contains("steps or more"));
}

TEST_CASE("in part 1, visited states are to be keyed by tile alone") {
    CHECK_THAT(text_of(tried(where(longer_than(100), hanging_solver), Part::one)),
               contains("keyed by tile alone"));
}

TEST_CASE("for a terminal, the same lines end with the verdict and the cause") {
    const Report report = tried_with_file(with_fault({"free-jumps"}));
    const std::string piped = report_text(report, {});
    const std::size_t gap = piped.find("\n\n") + 1;
    CHECK(report_text(report, {}, Order::cause_last) ==
          piped.substr(gap + 1) + '\n' + piped.substr(0, gap));
}
