// How many runs a solver gets, how long each may take, and what stops the trials early.
#include "donut/debugger/why/schedule.hpp"
#include "support/catch.hpp"
#include "support/forms.hpp"
#include "support/mazes.hpp"
#include "support/solvers.hpp"

#include <numeric>

using namespace donut;
using namespace donut::test;

namespace {

/// The time limits of the runs in which a solver hung.
std::vector<double> hangs_of(const Solver& solver, const std::string& file = "",
                             Part part = Part::two) {
    std::vector<double> limits;
    tried(
        [&](const Trial& trial, double limit) {
            Run run = solver(trial, limit);
            if (!run.status) {
                limits.push_back(run.seconds);
            }
            return run;
        },
        part, file);
    return limits;
}

double sum(const std::vector<double>& seconds) {
    return std::reduce(seconds.begin(), seconds.end());
}

Solver hanging_after(int right_runs) {
    return [=, runs = 0](const Trial& trial, double limit) mutable {
        return runs++ < right_runs ? right_solver(trial, limit) : hanging(limit);
    };
}

/// Needs this many seconds, and is killed if it gets fewer.
Solver taking(double seconds, const Solver& solver = right_solver) {
    return [=](const Trial& trial, double limit) {
        Run run = seconds <= limit ? solver(trial, limit) : hanging(limit);
        run.seconds = std::min(seconds, limit);
        return run;
    };
}

bool has_jumps(const SolvedMaze& maze) { return !maze.right.jumps.empty(); }

std::ptrdiff_t failures_in(const Report& report, Group group) {
    return std::ranges::count_if(report.evidence.attempts, [&](const Attempt& one) {
        return one.trial.group == group && one.failed();
    });
}

/// Why the solver is refused and after how many runs, as "3: MESSAGE". Empty if it is not.
std::string refusal_of(const Solver& solver, const std::string& file = "") {
    int runs = 0;
    try {
        tried(
            [&](const Trial& trial, double limit) {
                ++runs;
                return solver(trial, limit);
            },
            Part::two, file);
    } catch (const InputError& refusal) {
        return std::to_string(runs) + ": " + refusal.error.message;
    }
    return "";
}

} // namespace

TEST_CASE("a right solver passes in 30 to 60 runs, one for each trial and one for the file") {
    const Part part = GENERATE(Part::one, Part::two);
    CAPTURE(part);
    const Report report = tried(with_fault({}, part), part, example(3));
    CHECK(report.evidence.verdict == Verdict::right);
    CHECK(report.runs == all_trials(part).size() + 1);
    CHECK(Span{30, 60}.holds(static_cast<int>(report.runs)));
}

TEST_CASE("the solver gets each trial saved as the user's file is") {
    const Solver needs_crlf = [](const Trial& trial, double limit) {
        return trial.text.ends_with("\r\n") ? right_solver(trial, limit) : crashing();
    };
    CHECK(tried(needs_crlf, Part::two, replaced(example(3), "\n", "\r\n")).evidence.verdict ==
          Verdict::right);
}

TEST_CASE("hangs cost one full timeout on the trials, one on the file, and a few seconds") {
    const int right_runs = GENERATE(2, 8, 30);
    CAPTURE(right_runs);
    const std::vector<double> limits = hangs_of(hanging_after(right_runs), users_file());
    CHECK(std::ranges::count(limits, 10) <= 2);
    CHECK(sum(limits) <= 26);
}

TEST_CASE("once the file has hung, a small maze gets ten times the usual time, and 2 s at least") {
    const auto hangs_after = [](double usual) {
        return hangs_of(where(has_jumps, hanging_solver, taking(usual)), users_file());
    };
    CHECK(hangs_after(0.05).at(1) == 2);
    CHECK(hangs_after(0.5).at(1) == 5);
    CHECK(hangs_after(3).at(1) == 10);
    CHECK(sum(hangs_after(0.05)) <= 18);
}

TEST_CASE("a solver that hangs from the start costs about three timeouts") {
    CHECK(hangs_of(hanging_solver) == std::vector<double>{10, 10, 10});
    CHECK(hangs_of(hanging_solver, users_file()) == std::vector<double>{10, 10, 10, 1});
}

TEST_CASE("two hangs end a group, so that later groups get their turn") {
    const Report report = tried(where(has_jumps, hanging_solver, taking(0.1)));
    CHECK(failures_in(report, Group::jump) == 2);
    CHECK(failures_in(report, Group::shape) > 0);
    CHECK(failures_in(report, Group::puzzle) == 1);
}

TEST_CASE("a hang on an edge case takes no time from the other mazes") {
    const Solver solver =
        where(&SolvedMaze::has_loop, hanging_solver, where(longer_than(200), taking(5)));
    const Report report = tried(solver);
    CHECK(report.evidence.verdict == Verdict::wrong_on_trials);
}

TEST_CASE("a slow file does not hurry the trials, and slow real mazes do not lengthen hangs") {
    CHECK(hangs_of(where(&SolvedMaze::is_full_size, hanging_solver, taking(5)), users_file())
              .size() == 2);
    CHECK(hangs_of(where(&SolvedMaze::has_loop, hanging_solver,
                         where(longer_than(1000), taking(4)))) == std::vector<double>{10, 0.25});
}

TEST_CASE("a first run that builds is tried again, and does not count as the usual time") {
    const Report report = tried([built = false](const Trial& trial, double limit) mutable {
        return std::exchange(built, true) ? right_solver(trial, limit) : hanging(limit);
    });
    CHECK(report.evidence.verdict == Verdict::right);
    CHECK(report.evidence.attempts.size() == all_trials(Part::two).size());
    const Solver builds = [built = false](const Trial& trial, double limit) mutable {
        return taking(std::exchange(built, true) ? 0 : 4)(trial, limit);
    };
    CHECK(hangs_of(where(has_jumps, hanging_solver, builds)).at(1) == 0.25);
}

TEST_CASE(
    "a right answer counts though the solver then hangs in the other part, and is not waited on") {
    const Solver solver = [](const Trial& trial, double limit) {
        const Answer first =
            trial.maze.right.part == Part::one ? trial.maze.right.steps : *trial.maze.other_part;
        Run run = hanging(limit, printing(first).out);
        run.last_printed_at = 0.5;
        return run;
    };
    const Report report = tried(solver, Part::one, users_file());
    CHECK(report.evidence.verdict == Verdict::right);
    CHECK(report.runs == all_trials(Part::one).size() + 1);
    CHECK(report.evidence.attempts.front().run.seconds == 10);
    CHECK(report.evidence.attempts[1].run.seconds == 1.25);
    CHECK(tried(solver, Part::two).evidence.verdict == Verdict::no_answer);
}

TEST_CASE("a solver that answers, and then chatters until it is killed, gets all its trials") {
    const auto chattering = [](const Solver& solver) {
        return tried(
            [=](const Trial& trial, double limit) {
                Run run = hanging(limit, "Part 1: " + solver(trial, limit).out + "at 1\nat 2\n");
                run.line_times = {0.1F, 0.15F, 0.2F};
                run.last_printed_at = limit;
                return run;
            },
            Part::one, users_file());
    };
    const Report report = chattering(right_solver);
    CHECK(report.evidence.verdict == Verdict::right);
    CHECK(report.runs == all_trials(Part::one).size() + 1);
    CHECK(chattering(where(has_mirrored_labels, off_by(1))).evidence.verdict ==
          Verdict::wrong_elsewhere);
}

TEST_CASE("a solver is slow, not right, if trials were left out and none failed") {
    const Report report = tried([](const Trial& trial, double limit) {
        Run run = hanging(limit, "Part 2: " + right_solver(trial, limit).out);
        run.last_printed_at = limit;
        return run;
    });
    CHECK(report.evidence.total.failed == 0);
    CHECK(report.evidence.not_run > 0);
    CHECK(report.evidence.verdict == Verdict::slow);
    CHECK_THAT(report_text(report, {}), StartsWith("Your solver is slow"));
}

TEST_CASE("neither part 1's answer nor a counter before a hang is taken for time well spent") {
    const Solver after_part_1 = [](const Trial& trial, double limit) {
        return hanging(limit, printing(*trial.maze.other_part).out);
    };
    const Solver counting = [](const Trial& /*trial*/, double limit) {
        Run run = hanging(limit);
        for (int level = 1; level < 300; ++level) {
            run.out += printing(level).out;
        }
        run.line_times.assign(299, 0.01F);
        run.last_printed_at = limit;
        return run;
    };
    for (const Solver& solver : {after_part_1, counting}) {
        CHECK(sum(hangs_of(where(has_jumps, solver), users_file())) < 26);
    }
}

TEST_CASE("a fixed file is seen within three runs, whether its answer is right or not") {
    for (const std::string& file : {std::string(), example(3)}) {
        for (const Run& run : {printing(396), printing(412), printing(9),
                               Run{0, "It takes 412 in all\n"}, crashing("Part 1: 77\n")}) {
            CAPTURE(run.out);
            CHECK_THAT(refusal_of(always(run), file), StartsWith("3: the solver prints "));
        }
    }
    const Solver timed = [runs = 0](const Trial&, double) mutable {
        return Run{0, "396\nticks " + std::to_string(++runs * 1000)};
    };
    CHECK_THAT(refusal_of(timed, example(3)), StartsWith("3: the solver prints 396 "));
}

TEST_CASE("a title, a crash, or any sign that it reads the maze speaks against a fixed file") {
    const Solver checks_itself = [](const Trial& trial, double) {
        return Run{0, "expected 396\n" + printing(trial.maze.right.steps).out};
    };
    const Solver counts_bytes = [](const Trial& trial, double) {
        return Run{0, "77 letters in " + std::to_string(trial.text.size()) + " bytes\n"};
    };
    for (const Solver& solver :
         {always({0, "Advent of Code 2019, day 20\n"}), always(crashing("100\n")),
          where(longer_than(100), always({0, "size 50\nNone\n"}), always({0, "size 50\n"})),
          always({.status = 0, .out = "999999", .has_read_input = true}), checks_itself,
          counts_bytes}) {
        CHECK(refusal_of(solver, example(3)) == "");
    }
}

TEST_CASE("a missing file is known in the system's words and in Java's") {
    for (const std::string complaint : {"open input.txt: no such file or directory",
                                        "java.nio.file.NoSuchFileException: input.txt"}) {
        CHECK_THAT(refusal_of(always(crashing("", "Error\n" + complaint + "\n  at main\n"))),
                   EndsWith(": " + complaint));
    }
    CHECK(refusal_of(always(crashing("started\n", "no such file"))) == "");
}

TEST_CASE("a command that cannot be executed is refused, and a complaint in a good run is not") {
    CHECK_THAT(refusal_of(always({126, "", "Permission denied"})),
               EndsWith("start: Permission denied"));
    CHECK(refusal_of(always({0, "", "settings: no such file"})) == "");
}

TEST_CASE("--only runs its maze and at most three more, and judges that maze alone") {
    Plan plan = plan_for(Part::two, users_file());
    plan.only = Trial{Group::only, "", example(3), study(example(3), Part::two)};
    const Report report = examine(where(longer_than(100), right_solver, off_by(1)), plan);
    CHECK(report.evidence.verdict == Verdict::right);
    CHECK(report.runs == 4);
    CHECK(examine(where(longer_than(100), crashing_solver), plan).evidence.verdict ==
          Verdict::wrong);
    CHECK(examine(no_route_solver, plan).runs <= 4);
}

TEST_CASE("--only finds the answer of a solver that needs the file's outline") {
    Plan plan = plan_for(Part::two, users_file());
    plan.only = plan.file;
    plan.only->group = Group::only;
    const Solver chatty = [](const Trial& trial, double) {
        return Run{0, "Steps: " + printing(trial.maze.right.steps).out + "visited: 5000\n"};
    };
    CHECK(examine(made_for_one_file(chatty), plan).evidence.verdict == Verdict::right);
}

TEST_CASE("the first stretched trial gets the time of a large maze, even after a hang") {
    CHECK(tried_with_file(made_for_one_file(taking(1), where(has_jumps, hanging_solver)))
              .evidence.outline);
}

TEST_CASE("after a hang, a maze gets twice the usual time of its kind, for three seconds in all") {
    CHECK(hangs_of(where(has_jumps, hanging_solver, taking(1))) ==
          std::vector<double>{10, 2.25, 2.25, 10});
    const Solver slow_on_real =
        where(longer_than(1000), taking(5), where(longer_than(700), hanging_solver));
    CHECK(failures_in(tried_with_file(slow_on_real), Group::puzzle) == 0);
    CHECK(hangs_of(made_for_one_file(where(&SolvedMaze::has_loop, hanging_solver)), users_file())
              .at(1) == 1);
}

TEST_CASE("a hang on the stretched maze takes no time from the trials") {
    const Solver solver = where(has_jumps, hanging_solver);
    CHECK(tried_with_file(solver).evidence.not_run == tried(solver).evidence.not_run);
}

TEST_CASE("a solver that has never answered does not pass a maze with no route by its silence") {
    Plan plan = plan_for(Part::two);
    plan.only = Trial{Group::only, "", example(2), study(example(2), Part::two)};
    const Solver silent = always({0, ""});
    CHECK(examine(silent, plan).evidence.attempts.front().failed());
    CHECK(!examine(where(longer_than(0), right_solver, silent), plan).failure);
}

TEST_CASE("--only runs the other trials too where its few runs leave the answer in doubt") {
    Plan plan = plan_for(Part::two);
    plan.only = Trial{Group::only, "", example(3), study(example(3), Part::two)};
    const auto runs_for = [&](const std::string& form) {
        return examine(printing_as(form), plan).runs;
    };
    CHECK(runs_for("Part 2: {2}\n{decoy} tiles") == 4);
    CHECK(runs_for("{decoy} tiles\n{2}") == all_trials(Part::two).size() + 1);
    CHECK(std::ranges::count(all_trials(Part::two), true, &Trial::is_opening) == opening_trials);
}

TEST_CASE("the file's answer beside the solver's own is no sign of a fixed file") {
    const auto expecting = [](const std::string& start, bool has_read) {
        return [=](const Trial& trial, double) {
            const std::string own = std::to_string(100 * trial.maze.right.steps.value());
            return Run{
                .status = 0, .out = start + own + " (expected 396)", .has_read_input = has_read};
        };
    };
    CHECK(refusal_of(expecting("Part 2: ", false), example(3)) == "");
    CHECK(refusal_of(expecting("got ", true), example(3)) == "");
    CHECK_THAT(refusal_of(expecting("ticks ", false), example(3)), contains("fixed file"));
    CHECK_THAT(refusal_of(printing_as("Part 2: 396"), example(3)), contains("fixed file"));
    CHECK(refusal_of(printing_as("Part 2: None (expected 396)"), example(3)) == "");
    CHECK_THAT(refusal_of(printing_as("Part 1: 524\nPart 2: 6000"), users_file()),
               contains("fixed file"));
}

TEST_CASE("a solver that is quick on its file, and hangs on a maze like it, is not just slow") {
    const auto report_after = [](double seconds) {
        return tried_with_file([=](const Trial& trial, double limit) {
            return trial.group == Group::puzzle ? hanging(limit) : taking(seconds)(trial, limit);
        });
    };
    CHECK(report_after(0.5).evidence.verdict == Verdict::wrong_elsewhere);
    CHECK(!report_after(0.5).mistake);
    CHECK_THAT(report_text(report_after(2), {}),
               StartsWith("Your solver is slow: it is right on your file (5570), but did not end"));
}
