// The verdict on a solver, the failure that is shown, and its cause. No process runs here.
#include "donut/generate/generate.hpp"
#include "donut/why/naming.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/solvers.hpp"

using namespace donut;
using namespace donut::test;

namespace {

std::string name_in(const Report& report) {
    return report.mistake ? std::string(report.mistake->mistake->name) : "";
}

std::string pattern_in(const Report& report) {
    return report.pattern ? report.pattern->clause() : "";
}

std::string leads_in(const Report& report) {
    std::string names;
    for (const Suspect& lead : report.leads) {
        names.append(names.empty() ? "" : " ").append(lead.mistake->name);
    }
    return names;
}

Solver in_group(Group group, const Solver& then, const Solver& otherwise = right_solver) {
    return [=](const Trial& trial, double limit) {
        return (trial.group == group ? then : otherwise)(trial, limit);
    };
}

MazeTest has_trait(const std::string& clause) {
    const auto trait = std::ranges::find(all_traits(), clause, &Trait::clause);
    REQUIRE(trait != all_traits().end());
    return trait->measure;
}

MazeTest takes_steps(const std::vector<Steps>& lengths) {
    return
        [=](const SolvedMaze& maze) { return std::ranges::count(lengths, maze.right.steps) > 0; };
}

MazeTest either(const MazeTest& a, const MazeTest& b) {
    return [=](const SolvedMaze& maze) { return a(maze) || b(maze); };
}

/// Prints this around the right answer plus `surplus`, and then crashes.
Solver crashing_after(const std::string& before, Steps surplus) {
    return [=](const Trial& trial, double limit) {
        return crashing(before + off_by(surplus)(trial, limit).out);
    };
}

} // namespace

TEST_CASE("the verdict says where a solver fails") {
    CHECK(tried_with_file(right_solver).verdict == Verdict::right);
    CHECK(tried_with_file(where(longer_than(1000))).verdict == Verdict::wrong);
    CHECK(tried(where(has_mirrored_labels)).verdict == Verdict::wrong);
    CHECK(tried_with_file(where(has_mirrored_labels)).verdict == Verdict::wrong_elsewhere);
    CHECK(tried_with_file(where(&SolvedMaze::has_loop)).verdict == Verdict::wrong_on_trials);
    CHECK(tried_with_file(no_route_solver).verdict == Verdict::wrong);
    CHECK(tried_with_file(crashing_solver).verdict == Verdict::no_answer);
    CHECK(tried_with_file(hanging_solver).verdict == Verdict::no_answer);
}

TEST_CASE("a solver is slow only if more time is all that it lacks") {
    const Solver slow = where(longer_than(700), hanging_solver);
    const Report report = tried_with_file(slow);
    CHECK(report.verdict == Verdict::slow);
    CHECK(report.failure->trial.group == Group::file);
    CHECK(tried_with_file(where(&SolvedMaze::has_loop, no_route_solver, slow)).verdict ==
          Verdict::slow);
    CHECK(tried_with_file(where(longer_than(30), hanging_solver)).verdict == Verdict::wrong);
    CHECK(tried_with_file(in_group(Group::jump, off_by(1), slow)).verdict == Verdict::wrong);
    CHECK(tried_with_file(in_group(Group::file, hanging_solver, where([](const SolvedMaze& maze) {
                                       return has_mirrored_labels(maze) &&
                                              maze.depth() == puzzle_depth;
                                   })))
              .verdict == Verdict::wrong);
    CHECK(
        tried(in_group(Group::file, hanging_solver), Part::two, project_file("inputs/no-route.txt"))
            .verdict == Verdict::wrong);
    const std::string large_without_route = "AA" + std::string(50, '.') + "#.ZZ\n";
    CHECK(tried(in_group(Group::file, hanging_solver), Part::two, large_without_route).verdict ==
          Verdict::wrong);
}

TEST_CASE("a failing status counts as no route only where there is none, and the solver says so") {
    const auto verdict_on = [](const Run& run) {
        return tried(in_group(Group::file, always(run)), Part::two, example(2)).verdict;
    };
    CHECK(verdict_on(crashing("", "")) == Verdict::wrong);
    CHECK(verdict_on(crashing("None\n", "a note\n")) == Verdict::right);
    CHECK(verdict_on(crashing()) == Verdict::wrong);
    CHECK(tried(in_group(Group::file, always(crashing("5\n6\n"))), Part::two, example(2))
              .failure->outcome == Outcome::crash);
}

TEST_CASE("a crashed run is credited only with a number that is this part's, and final") {
    CHECK(tried(crashing_after("Part 2: ", 0)).verdict == Verdict::right);
    CHECK(tried(crashing_after("Part 2: ", 1)).failure->answer() == 9);
    CHECK(tried([](const Trial& trial, double) {
              return crashing(printing(*trial.maze.other_part).out);
          }).failure->outcome == Outcome::crash);
    CHECK(tried(always(crashing("Part 2: None\n"))).failure->outcome == Outcome::crash);
    // Where it has printed more lines than usual, it was still at work.
    CHECK(tried(where(longer_than(30), crashing_after("30\n", 1))).failure->outcome ==
          Outcome::crash);
    CHECK(tried(where(longer_than(30), crashing_after("30\n", 0))).verdict == Verdict::right);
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

TEST_CASE("a search over tiles that goes by level is not taken for one that counts jumps") {
    const Report report = tried(with_fault({"tiles-by-level"}));
    CHECK(report.failure);
    CHECK(name_in(report).empty());
}

TEST_CASE("a mistake is not named for one winding maze alone") {
    Report report = tried(with_fault({"negative-levels"}));
    std::erase_if(report.attempts, [](const Attempt& one) {
        return one.failed() && one.trial.group != Group::mixed;
    });
    const Attempt* winding = failure_to_show(report.attempts, std::nullopt);
    REQUIRE(winding != nullptr);
    CHECK(!name_mistake(*winding, report.attempts, {}, [](const Trial&) { return std::nullopt; }));
}

TEST_CASE("a limit on steps is not taken for a limit on the level") {
    for (const Solver& solver : {where(longer_than(200)), where(longer_than(1000))}) {
        const Report report = tried(solver);
        CHECK(report.failure);
        CHECK(name_in(report).empty());
    }
}

TEST_CASE("no mistake is named when hangs have cut the trials short") {
    // On the first few mazes, this looks just like edge-as-inner.
    const Solver slow = [](const Trial& trial, double) {
        return Run{0, printing(trial.maze.right.steps).out, "", 2};
    };
    const Report report =
        tried(where(has_trait("route leaves by the right edge"), hanging_solver, slow));
    REQUIRE(std::ranges::count(report.not_run, Group::levels) > 0);
    CHECK(name_in(report).empty());
}

TEST_CASE("a timeout on a large maze rules out no mistake but a limit on the level") {
    CHECK(name_in(tried(where(longer_than(1000), hanging_solver, with_fault({"free-jumps"})))) ==
          "free-jumps");
    const Solver capped = with_fault({"depth-cap", 5});
    CHECK(name_in(tried(where(longer_than(1000), hanging_solver, capped))).empty());
}

TEST_CASE("a fault that the user's file cannot meet neither is shown nor silences a name") {
    for (const MazeTest& harmless : std::vector<MazeTest>{
             has_mirrored_labels, &SolvedMaze::has_loop, &SolvedMaze::has_shallower_route,
             has_trait("corridors join the two ends of a portal")}) {
        for (const Fault& bug : {Fault{"depth-cap", 20}, Fault{"three-step-jumps"}}) {
            CAPTURE(bug.name);
            const Report report =
                tried_with_file(where(harmless, no_route_solver, with_fault(bug)));
            CHECK(!harmless(report.failure->trial.maze));
            CHECK(name_in(report) == bug.name);
        }
    }
}

TEST_CASE("a limit that only the user's file meets is confirmed on mazes made for it") {
    const Report report = tried(with_fault({"depth-cap", 40}), Part::two, stairs(60).text);
    CHECK(report.failure->trial.group == Group::file);
    CHECK(report.mistake.value().limits == Span{40, 40});
}

TEST_CASE("without a pattern, the failure shown is a readable one that fails as the file does") {
    const Solver crashes_on_file =
        in_group(Group::file, crashing_solver, in_group(Group::jump, off_by(1)));
    CHECK(tried_with_file(crashes_on_file).failure->trial.group == Group::jump);
    CHECK(tried_with_file(in_group(Group::depth, crashing_solver, crashes_on_file))
              .failure->trial.group == Group::depth);
    CHECK(tried_with_file(
              where(has_mirrored_labels, no_route_solver, in_group(Group::file, no_route_solver)))
              .failure->trial.group == Group::file);
    CHECK(tried(where(longer_than(1000)), Part::two, generate_puzzle(31)).failure->trial.group ==
          Group::file);
    CHECK(tried(where(takes_steps({280, 256}))).failure->trial.group == Group::mixed);
    CHECK(tried(where(takes_steps({66, 256}))).failure->trial.group == Group::levels);
    CHECK(tried(where(takes_steps({64, 38}))).failure->trial.maze.right.steps == 38);
}

TEST_CASE("the trait that the failures share is found, and the maze shown has it") {
    for (const std::string clause :
         {"route has a jump", "route goes down one portal twice", "route leaves by the bottom edge",
          "route leaves by the right or bottom edge", "route uses an outer portal on the left edge",
          "AA is on the right or bottom or left edge",
          "route starts, ends or jumps on the top edge", "corridors have a loop",
          "labels include a mirrored pair, such as BC and CB"}) {
        const Report report = tried(where(has_trait(clause)));
        CHECK(pattern_in(report) == clause);
        CHECK(has_trait(clause)(report.failure->trial.maze));
    }
    CHECK(pattern_in(tried(where(longer_than(512)))) == "route takes 764 steps or more");
    CHECK(pattern_in(tried(where([](const SolvedMaze& maze) {
              return maze.graph.size() != 56;
          }))) == "portals number 24 or fewer");
}

TEST_CASE("a pattern outlives a stray failure and a second fault on edge cases, and decides the "
          "maze shown") {
    const MazeTest twice = has_trait("route goes down one portal twice");
    const Report report =
        tried(where(either(either(twice, takes_steps({12})), &SolvedMaze::has_loop)));
    CHECK(pattern_in(report) == "route goes down one portal twice");
    CHECK(twice(report.failure->trial.maze));
    // Failures with one trait have one cause, so the smallest is shown however it fails.

    const MazeTest jumps = has_trait("route has a jump");
    CHECK(tried(where(jumps, where(longer_than(14), no_route_solver, crashing_solver)))
              .failure->outcome == Outcome::crash);
}

TEST_CASE(
    "no pattern is claimed from chance, from a few of the failures, or beside the file's failure") {
    CHECK(pattern_in(tried(where(takes_steps({764})))).empty());
    CHECK(pattern_in(tried(where(either(longer_than(200), takes_steps({12, 24, 22}))))).empty());
    CHECK(pattern_in(
              tried(where(either(has_trait("route leaves by the bottom edge"), takes_steps({26}))),
                    Part::two, example(1)))
              .empty());
    CHECK(pattern_in(tried(no_route_solver)).empty());
}

TEST_CASE(
    "a solver that needs its file's outline is tried in it, and its real bug is found there") {
    const Report clean = tried_with_file(made_for_one_file(right_solver));
    CHECK(clean.verdict == Verdict::wrong_elsewhere);
    CHECK(!clean.failure->trial.is_stretched);
    CHECK(std::ranges::none_of(clean.attempts, &Attempt::failed));
    CHECK(clean.unstretched_puzzles.size() == 4);

    const Report faulty = tried_with_file(made_for_one_file(with_fault({"free-jumps"})));
    CHECK(name_in(faulty) == "free-jumps");
    CHECK(faulty.failure->trial.is_stretched);
    CHECK(name_in(tried_with_file(made_for_one_file(with_fault({"depth-cap", 10})))) ==
          "depth-cap");

    const Report edge_case = tried_with_file(made_for_one_file(where(&SolvedMaze::has_loop)));
    CHECK(edge_case.verdict == Verdict::wrong_elsewhere);
    CHECK(!edge_case.failure->trial.is_stretched);
}

TEST_CASE("the outline is found behind a fault that spoils the corridors too") {
    const Solver solver = made_for_one_file(
        off_by(1), where(has_trait("route has a jump"), no_route_solver, off_by(1)));
    CHECK(name_in(tried_with_file(solver)) == "off-by-one");
    CHECK(tried_with_file(made_for_one_file(right_solver, off_by(1))).outline);
}

TEST_CASE("the user's file is run once, even if the trials start again") {
    int runs = 0;
    tried_with_file(in_group(
        Group::file,
        [&](const Trial& trial, double limit) {
            ++runs;
            return right_solver(trial, limit);
        },
        made_for_one_file(right_solver)));
    CHECK(runs == 1);
}

TEST_CASE("a solver that does not need the outline pays one run for it") {
    const Solver too_high_or_low = [](const Trial& trial, double limit) {
        return off_by(trial.is_stretched ? -1 : 1)(trial, limit);
    };
    for (const Solver& solver :
         {off_by(1), too_high_or_low, where(has_trait("route has a jump"))}) {
        const Report report = tried_with_file(solver);
        CHECK(!report.outline);
        CHECK(report.runs == all_trials(Part::two).size() + 2);
    }
    CHECK(!tried_with_file(made_for_one_file(hanging_solver, off_by(1))).outline);
}

TEST_CASE("where no trial is of use, the wrong number on the file gives leads") {
    const Solver three_steps = with_fault({"three-step-jumps"});
    CHECK(leads_in(tried_with_file(in_group(Group::file, three_steps, crashing_solver))) ==
          "three-step-jumps");
    CHECK(leads_in(tried_with_file(in_group(Group::file, three_steps))).empty());
    CHECK(leads_in(tried_with_file(three_steps)).empty());
    CHECK(leads_in(tried(in_group(Group::puzzle, three_steps, crashing_solver))).empty());
    CHECK(
        leads_in(tried_with_file(in_group(Group::file, no_route_solver, crashing_solver))).empty());
}

TEST_CASE("no route on the file is a lead where the deep trials do not fit its outline") {
    const Report report = tried_with_file(made_for_one_file(with_fault({"depth-cap", 24})));
    CHECK(leads_in(report) == "depth-cap");
    CHECK(leads_in(tried_with_file(made_for_one_file(in_group(Group::file, crashing_solver))))
              .empty());
    CHECK(leads_in(tried_with_file(
                       made_for_one_file(where(has_trait("route goes down one portal twice")))))
              .empty());
}

TEST_CASE("a wrong number is too high or too low, and the first real failure sets the standard") {
    CHECK(tried(off_by(1)).failure->outcome == Outcome::too_high);
    CHECK(tried(off_by(-1)).failure->outcome == Outcome::too_low);
    CHECK(
        tried(in_group(Group::file, always(printing(5))), Part::two, example(2)).failure->outcome ==
        Outcome::too_low);
    CHECK(real_failure(tried(off_by(1)).attempts)->trial.text == generate_puzzle(10));
}

TEST_CASE("one answer that a mistake does not predict rules it out") {
    const Solver free_jumps = with_fault({"free-jumps"});
    CHECK(name_in(tried_with_file(in_group(Group::file, off_by(7), free_jumps))).empty());
    CHECK(name_in(tried(in_group(Group::depth, hanging_solver, free_jumps))).empty());
}

TEST_CASE(
    "a limit on the level is not named if the solver passes a deeper maze that is made for it") {
    const Solver solver = [](const Trial& trial, double limit) {
        const bool is_one_of_the_trials = trial.is_real() || trial.about != stairs(4).about;
        return (trial.maze.depth() == puzzle_depth && is_one_of_the_trials
                    ? no_route_solver
                    : right_solver)(trial, limit);
    };
    CHECK(name_in(tried(solver)).empty());
}
