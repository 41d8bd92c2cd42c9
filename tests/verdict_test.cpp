// The verdict on a solver, the failure that is shown, and its cause. No process runs here.
#include "donut/debugger/why/naming.hpp"
#include "donut/generate/generate.hpp"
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
    return report.pattern ? replaced(report.pattern->trait->clause, "{}",
                                     std::to_string(report.pattern->least))
                          : "";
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
    CHECK(tried_with_file(right_solver).evidence.verdict == Verdict::right);
    CHECK(tried_with_file(where(longer_than(1000))).evidence.verdict == Verdict::wrong);
    CHECK(tried(where(has_mirrored_labels)).evidence.verdict == Verdict::wrong);
    CHECK(tried_with_file(where(has_mirrored_labels)).evidence.verdict == Verdict::wrong_elsewhere);
    CHECK(tried_with_file(where(&SolvedMaze::has_loop)).evidence.verdict ==
          Verdict::wrong_on_trials);
    CHECK(tried_with_file(no_route_solver).evidence.verdict == Verdict::wrong);
    CHECK(tried_with_file(crashing_solver).evidence.verdict == Verdict::no_answer);
    CHECK(tried_with_file(hanging_solver).evidence.verdict == Verdict::no_answer);
}

TEST_CASE("a solver is slow only if more time is all that it lacks") {
    const Solver slow = where(longer_than(700), hanging_solver);
    const Report report = tried_with_file(slow);
    CHECK(report.evidence.verdict == Verdict::slow);
    CHECK(report.failure->trial.group == Group::mixed);
    const Report revisiting = tried_with_file(where(&SolvedMaze::has_loop, hanging_solver, slow));
    CHECK(revisiting.evidence.verdict == Verdict::slow);
    CHECK(revisiting.failure->trial.is_small());
    CHECK(tried_with_file(where(&SolvedMaze::has_loop, no_route_solver, slow)).evidence.verdict ==
          Verdict::slow);
    CHECK(tried_with_file(where(longer_than(30), hanging_solver)).evidence.verdict ==
          Verdict::wrong);
    CHECK(tried_with_file(in_group(Group::jump, off_by(1), slow)).evidence.verdict ==
          Verdict::wrong);
    CHECK(tried_with_file(in_group(Group::file, hanging_solver, where([](const SolvedMaze& maze) {
                                       return has_mirrored_labels(maze) &&
                                              maze.depth() == puzzle_depth;
                                   })))
              .evidence.verdict == Verdict::wrong);
    CHECK(
        tried(in_group(Group::file, hanging_solver), Part::two, project_file("inputs/no-route.txt"))
            .evidence.verdict == Verdict::wrong);
    const std::string large_without_route = "AA" + std::string(50, '.') + "#.ZZ\n";
    CHECK(tried(in_group(Group::file, hanging_solver), Part::two, large_without_route)
              .evidence.verdict == Verdict::wrong);
}

TEST_CASE("a failing status counts as no route only where there is none, and the solver says so") {
    const auto verdict_on = [](const Run& run) {
        return tried(in_group(Group::file, always(run)), Part::two, example(2)).evidence.verdict;
    };
    CHECK(verdict_on(crashing("", "")) == Verdict::wrong);
    CHECK(verdict_on(crashing("None\n", "a note\n")) == Verdict::right);
    CHECK(verdict_on(crashing()) == Verdict::wrong);
    CHECK(tried(in_group(Group::file, always(crashing("5\n6\n"))), Part::two, example(2))
              .failure->outcome == Outcome::crash);
}

TEST_CASE("a crashed run is credited only with a number that is this part's, and final") {
    CHECK(tried(crashing_after("Part 2: ", 0)).evidence.verdict == Verdict::right);
    CHECK(tried(crashing_after("Part 2: ", 1)).failure->answer() == 11);
    CHECK(tried([](const Trial& trial, double) {
              return crashing(printing(*trial.maze.other_part).out);
          }).failure->outcome == Outcome::crash);
    CHECK(tried(always(crashing("Part 2: None\n"))).failure->outcome == Outcome::crash);
    // Where it has printed more lines than usual, it was still at work.
    CHECK(tried(where(longer_than(30), crashing_after("30\n", 1))).failure->outcome ==
          Outcome::crash);
    CHECK(tried(where(longer_than(30), crashing_after("30\n", 0))).evidence.verdict ==
          Verdict::right);
}

TEST_CASE("each variant of each mistake is named, and shown on a small maze") {
    const Part part = GENERATE(Part::one, Part::two);
    for (const Fault& fault : all_faults()) {
        if (part >= find_mistake(fault.name)->first_part) {
            CAPTURE(number(part), fault.name, fault.variant);
            const Report report = tried(with_fault(fault, part), part);
            CHECK(name_in(report) == fault.name);
            CHECK((report.mistake && is_among_variants(fault, *report.mistake)));
            CHECK(report.failure->trial.side <= (fault.name == "depth-cap" ? 45 : 41));
        }
    }
}

TEST_CASE("a search over tiles that goes by level is not taken for one that counts jumps") {
    CHECK(name_in(tried(with_fault({"tiles-by-level"}))) == "shallowest-first");
}

TEST_CASE(
    "a mistake is not named for winding mazes alone, or for a crash where there is no route") {
    Evidence evidence = tried(with_fault({"negative-levels"})).evidence;
    std::erase_if(evidence.attempts, [](const Attempt& one) {
        return one.failed() && one.trial.group != Group::mixed;
    });
    REQUIRE(std::ranges::any_of(evidence.attempts, &Attempt::failed));
    CHECK(!name_mistake(evidence));
    CHECK(name_in(tried(in_group(Group::file, crashing_solver), Part::two, example(2))) == "");
}

TEST_CASE("a wrong choice between routes is not named from stretched trials") {
    Report report = tried(with_fault({"fewest-jumps"}));
    REQUIRE(name_in(report) == "fewest-jumps");
    report.evidence.outline = {*report.failure, false};
    CHECK(!name_mistake(report.evidence));
}

TEST_CASE("a limit on steps is not taken for a limit on the level") {
    for (const Solver& solver : {where(longer_than(200)), where(longer_than(1000))}) {
        const Report report = tried(solver);
        CHECK(report.failure);
        CHECK(name_in(report) == "");
    }
}

TEST_CASE("no mistake is named when hangs have cut the trials short") {
    // On the first few mazes, this looks just like edge-as-inner.
    const Solver slow = [](const Trial& trial, double) {
        return Run{0, printing(trial.maze.right.steps).out, "", 2};
    };
    const Report report =
        tried(where(has_trait("route leaves by the right edge"), hanging_solver, slow));
    REQUIRE(report.evidence.not_run > 30);
    CHECK(name_in(report) == "");
}

TEST_CASE("a timeout on a large maze rules out no mistake but a limit on the level") {
    CHECK(name_in(tried(where(longer_than(1000), hanging_solver, with_fault({"free-jumps"})))) ==
          "free-jumps");
    const Solver capped = with_fault({"depth-cap", 5});
    CHECK(name_in(tried(where(longer_than(1000), hanging_solver, capped))) == "");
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
    CHECK(report.failure->trial.is_stairs);
    CHECK(report.mistake.value().limits == Span{40, 40});
}

TEST_CASE("the failure shown is the smallest, and among real mazes the user's own") {
    CHECK(tried_with_file(in_group(Group::file, crashing_solver, in_group(Group::jump, off_by(1))))
              .failure->trial.group == Group::jump);
    CHECK(tried_with_file(
              where(has_mirrored_labels, no_route_solver, in_group(Group::file, no_route_solver)))
              .failure->trial.group == Group::file);
    CHECK(tried(where(longer_than(1000)), Part::two, generate_puzzle(31)).failure->trial.group ==
          Group::file);
    CHECK(tried(where(takes_steps({64, 38}))).failure->right() == 38);
}

TEST_CASE("a small failing maze is shown, though the pattern is that of larger ones") {
    const Report report =
        tried_with_file(where(either(&SolvedMaze::is_full_size, takes_steps({38}))));
    CHECK(report.failure->right() == 38);
    CHECK(report.failure->trial.is_small());
}

TEST_CASE("a trait that only real mazes fail with is no pattern") {
    // They all have a label with an A or a Z, and so do two small trials, which pass.
    const Solver solver =
        where(either(takes_steps({24}), [](const SolvedMaze& maze) { return maze.width > 100; }));
    CHECK(pattern_in(tried(solver, Part::one, users_file())) == "");
}

TEST_CASE("a limit on steps has no exception") {
    CHECK_THAT(pattern_in(tried(where(longer_than(59)))), StartsWith("route takes"));
    CHECK_THAT(pattern_in(tried(where(takes_steps({280}), right_solver, where(longer_than(59))))),
               !StartsWith("route takes"));
}

TEST_CASE(
    "a search that never improves on its first way to a state is not called shallowest-first") {
    // It agrees with that mistake on every trial but one.
    const Solver solver = [](const Trial& trial, double limit) {
        return (trial.about.ends_with("near ZZ") ? off_by(4)
                                                 : with_fault({"shallowest-first"}))(trial, limit);
    };
    const Report report = tried_with_file(solver);
    CHECK(name_in(report) == "");
    CHECK(report.failure->answer() == 30);
}

TEST_CASE("the trait that the failures share is found, and the maze shown has it") {
    for (const std::string clause :
         {"route has a jump", "route goes down one portal twice", "route leaves by the bottom edge",
          "route uses an outer portal on the right or bottom edge", "corridors have a loop",
          "AA is on the right or bottom or left edge", "labels include a mirrored pair",
          "portals include one with both ends on one row",
          "portals include one with both ends in one column"}) {
        const Report report = tried(where(has_trait(clause)));
        CHECK(pattern_in(report) == clause);
        CHECK(has_trait(clause)(report.failure->trial.maze));
    }
    CHECK(pattern_in(tried(where(longer_than(512)))) == "route takes 738 steps or more");
}

TEST_CASE("a fault on one edge is pinned on the right kind of port") {
    const Part part = GENERATE(Part::one, Part::two);
    CAPTURE(part);
    for (const std::string edge : {" top edge", " right edge", " bottom edge", " left edge"}) {
        for (const std::string kind : {"AA or ZZ is on the", "route uses an outer portal on the",
                                       "route uses an inner portal on the"}) {
            CHECK(pattern_in(tried(where(has_trait(kind + edge), crashing_solver), part)) ==
                  kind + edge);
        }
    }
}

TEST_CASE("of traits that the runs cannot tell apart, only what they share is claimed") {
    const MazeTest outer = has_trait("route uses an outer portal on the bottom edge");
    const MazeTest wider = has_trait("route uses an outer portal on the right or bottom edge");
    Evidence evidence = tried(where(outer)).evidence;
    std::erase_if(evidence.attempts, [&](const Attempt& one) {
        return outer(one.trial.maze) != wider(one.trial.maze);
    });
    CHECK(find_pattern(evidence).value().trait->clause ==
          "route uses an outer portal on the right or bottom edge");
}

TEST_CASE("a fault that also depends on where the inner end lies is put down to its outer edges") {
    // The solver takes these edges for inner, but only if it has met the portal's inner end before.
    const auto misreading = [](const std::set<Direction>& edges) {
        return where([=](const SolvedMaze& maze) {
            return std::ranges::any_of(maze.right.jumps, [&](PortId from) {
                const PortId outer = maze.graph.ports[from].side == Side::outer ? from : twin(from);
                const Port& port = maze.graph.ports[outer];
                return edges.contains(port.facing) &&
                       maze.graph.ports[twin(outer)].at.y < port.at.y;
            });
        });
    };
    CHECK(pattern_in(tried(misreading({Direction::right}))) ==
          "route uses an outer portal on the right edge");
    CHECK(pattern_in(tried(misreading({Direction::right, Direction::down}))) ==
          "route uses an outer portal on the right or bottom edge");
}

TEST_CASE("a pattern allows exceptions on both sides, and its counts add up to all the mazes") {
    const MazeTest outer = has_trait("route uses an outer portal on the right edge");
    const Report report = tried_with_file(
        where(takes_steps({64}), right_solver, where(either(outer, takes_steps({10})))));
    const Pattern pattern = report.pattern.value();
    CHECK(pattern.trait->clause == "route uses an outer portal on the right edge");
    CHECK(pattern.without.failed == 1);
    CHECK(pattern.with.failed + 1 == report.evidence.total.failed);
    CHECK(pattern.with.all + pattern.without.all == report.evidence.total.all);
    CHECK(pattern_in(tried(where(takes_steps({42}), right_solver, where(outer)))) ==
          pattern.trait->clause);
}

TEST_CASE("a few hangs are enough to point at jumps, even if every answer is wrong too") {
    const Solver slow = [](const Trial& trial, double) {
        return Run{0, printing(trial.maze.right.steps).out, "", 2};
    };
    const MazeTest jumps = has_trait("route has a jump");
    const Report report = tried_with_file(where(jumps, hanging_solver, slow));
    CHECK(report.evidence.total.all < 10);
    CHECK(pattern_in(report) == "route has a jump");
    const MazeTest may_jump = has_trait("AA leads to a portal, so that a search can jump");
    CHECK(
        tried_with_file(where(may_jump, hanging_solver, no_route_solver)).pattern.value().outcome ==
        Outcome::timeout);
}

TEST_CASE("the chance of a fit is that of Fisher's exact test") {
    CHECK(std::abs(chance_of({4, 4}, {0, 3}) - 1.0 / 35) < 1e-9);
    CHECK(std::abs(chance_of({2, 3}, {1, 3}) - 0.5) < 1e-9);
}

TEST_CASE("a pattern outlives a stray failure and a second fault on edge cases, and decides the "
          "maze shown") {
    const MazeTest twice = has_trait("route goes down one portal twice");
    const Report report =
        tried(where(either(either(twice, takes_steps({16})), &SolvedMaze::has_loop)));
    CHECK(pattern_in(report) == "route goes down one portal twice");
    CHECK(twice(report.failure->trial.maze));
    // Failures with one trait have one cause, so the smallest is shown however it fails.
    const MazeTest jumps = has_trait("route has a jump");
    CHECK(tried(where(jumps, where(longer_than(14), no_route_solver, crashing_solver)))
              .failure->outcome == Outcome::crash);
}

TEST_CASE(
    "no pattern is claimed from chance, from a few of the failures, or beside the file's failure") {
    CHECK(pattern_in(tried(where(takes_steps({738})))) == "");
    CHECK(pattern_in(tried(where(either(longer_than(200), takes_steps({16, 24, 22}))))) == "");
    CHECK(pattern_in(
              tried(where(either(has_trait("route leaves by the bottom edge"), takes_steps({26}))),
                    Part::two, example(1))) == "");
    CHECK(pattern_in(tried(no_route_solver)) == "");
    // It fails on every maze with a jump, but on many without one too.
    CHECK(pattern_in(tried(where(takes_steps({10, 22}), right_solver, no_route_solver))) == "");
    // It fails on most long routes, but a limit on steps would fail on all.
    CHECK_THAT(pattern_in(tried(where(takes_steps({50}), right_solver, where(longer_than(30))))),
               !contains("steps"));
}

TEST_CASE(
    "a solver that needs its file's outline is tried in it, and its real bug is found there") {
    const Report clean = tried_with_file(made_for_one_file(right_solver));
    CHECK(clean.evidence.verdict == Verdict::wrong_elsewhere);
    CHECK(!clean.failure->trial.is_stretched);
    CHECK(std::ranges::none_of(clean.evidence.attempts, &Attempt::failed));
    CHECK(clean.evidence.puzzles.failed == 4);

    const Report faulty = tried_with_file(made_for_one_file(with_fault({"free-jumps"})));
    CHECK(name_in(faulty) == "free-jumps");
    CHECK(faulty.failure->trial.is_stretched);
    CHECK(name_in(tried_with_file(made_for_one_file(with_fault({"depth-cap", 10})))) ==
          "depth-cap");

    const Report edge_case = tried_with_file(made_for_one_file(where(&SolvedMaze::has_loop)));
    CHECK(edge_case.evidence.verdict == Verdict::wrong_elsewhere);
    CHECK(!edge_case.failure->trial.is_stretched);
}

TEST_CASE("the outline is found behind a fault that spoils the corridors too") {
    const Solver solver = made_for_one_file(
        off_by(1), where(has_trait("route has a jump"), no_route_solver, off_by(1)));
    CHECK(name_in(tried_with_file(solver)) == "off-by-one");
    CHECK(tried_with_file(made_for_one_file(right_solver, off_by(1))).evidence.outline);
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
        CHECK(!report.evidence.outline);
        CHECK(report.runs == all_trials(Part::two).size() + 2);
    }
    CHECK(!tried_with_file(made_for_one_file(hanging_solver, off_by(1))).evidence.outline);
}

TEST_CASE("where no trial is of use, the wrong number on the file gives leads") {
    const Solver three_steps = with_fault({"three-step-jumps"});
    CHECK(leads_in(tried_with_file(in_group(Group::file, three_steps, crashing_solver))) ==
          "three-step-jumps");
    CHECK(leads_in(tried_with_file(in_group(Group::file, three_steps))) == "");
    CHECK(leads_in(tried_with_file(three_steps)) == "");
    CHECK(leads_in(tried(in_group(Group::puzzle, three_steps, crashing_solver))) == "");
    CHECK(leads_in(tried_with_file(in_group(Group::file, no_route_solver, crashing_solver))) == "");
}

TEST_CASE("a lead is dropped if a wrong answer on a trial contradicts it") {
    CHECK(leads_in(tried_with_file(
              in_group(Group::file, with_fault({"three-step-jumps"}), off_by(7)))) == "");
}

TEST_CASE("stretched mazes that pass by chance are no sign that the size matters") {
    const auto failing_on = [](const std::function<bool(const Trial&)>& test) {
        return tried_with_file([=](const Trial& trial, double limit) {
            return (test(trial) ? crashing_solver : right_solver)(trial, limit);
        });
    };
    const std::string first_jump = all_trials(Part::two)[2].drawing;
    // Another plain maze fails when it is stretched.
    CHECK(!failing_on([&](const Trial& trial) {
               return !trial.is_stretched || (trial.group == Group::jump &&
                                              trial.drawing == all_trials(Part::two)[4].drawing);
           }).evidence.outline);
    // Only one small maze fails.
    const Report report = failing_on(
        [&](const Trial& trial) { return !trial.is_stretched && trial.drawing == first_jump; });
    CHECK(!report.evidence.outline);
    CHECK(report.evidence.total.failed == 1);
    CHECK(report.evidence.not_run == 0);
}

TEST_CASE("a wrong number is too high or too low, and the user's file sets the standard") {
    CHECK(tried(off_by(1)).failure->outcome == Outcome::too_high);
    CHECK(tried(off_by(-1)).failure->outcome == Outcome::too_low);
    CHECK(
        tried(in_group(Group::file, always(printing(5))), Part::two, example(2)).failure->outcome ==
        Outcome::too_low);
    CHECK(tried(off_by(1)).evidence.real_failure->trial.group == Group::puzzle);
    CHECK(tried_with_file(off_by(1)).evidence.real_failure->trial.group == Group::file);
}

TEST_CASE("one answer that a mistake does not predict rules it out") {
    const Solver free_jumps = with_fault({"free-jumps"});
    CHECK(name_in(tried_with_file(in_group(Group::file, off_by(7), free_jumps))) == "");
    CHECK(name_in(tried(in_group(Group::depth, hanging_solver, free_jumps))) == "");
}

TEST_CASE(
    "a limit on the level is not named if the solver passes a deeper maze that is made for it") {
    const Solver solver = [](const Trial& trial, double limit) {
        const bool is_one_of_the_trials = !trial.is_stairs;
        return (trial.maze.depth() == puzzle_depth && is_one_of_the_trials
                    ? no_route_solver
                    : right_solver)(trial, limit);
    };
    CHECK(name_in(tried(solver)) == "");
}

TEST_CASE(
    "an edge case is an exception to a limit on steps, and is shown in place of a real maze") {
    const Report report = tried_with_file(where(either(longer_than(1000), takes_steps({40}))));
    CHECK(pattern_in(report) == "");
    CHECK(report.failure->is_edge_case);
    CHECK(report.failure->right() == 40);
    // One that fails in another way has a cause of its own.
    CHECK(tried_with_file(where(takes_steps({40}), crashing_solver, where(longer_than(1000))))
              .failure->trial.group == Group::file);
}

TEST_CASE("a trait that leaves too many failures unexplained is no pattern") {
    const std::string twice = "route goes down one portal twice";
    const auto pattern_with_strays = [&](const std::vector<Steps>& strays) {
        return pattern_in(tried(where(either(has_trait(twice), takes_steps(strays)))));
    };
    CHECK(pattern_with_strays({10}) == twice);
    CHECK(pattern_with_strays({10, 22, 738}) == "");
}

TEST_CASE("each failure that a trait leaves unexplained doubles the doubt about it") {
    // Six of six fail with a jump, and one of four without. By chance alone that would just do.
    Evidence evidence =
        tried(where(either(has_trait("route has a jump"), takes_steps({10})))).evidence;
    std::map<bool, int> room{{true, 6}, {false, 4}};
    std::vector<Attempt> kept;
    for (const Attempt& one : evidence.attempts) {
        const bool jumps = !one.trial.maze.right.jumps.empty();
        if (!one.is_edge_case && room[jumps] > 0) {
            --room[jumps];
            kept.push_back(one);
        }
    }
    evidence.attempts = kept;
    REQUIRE(chance_of({6, 6}, {1, 4}) < 0.05);
    CHECK(!find_pattern(evidence));
}

TEST_CASE("no pattern is sought in a solver that is only slow, or in one kind of wrong number") {
    CHECK(pattern_in(tried(where(longer_than(700), hanging_solver))) == "");
    CHECK(pattern_in(tried(where(has_trait("route has a jump"), off_by(3), off_by(-2)))) == "");
}
