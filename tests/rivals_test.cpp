// When donut asks which line is the answer, and that it never gives a false verdict in place of
// that.
#include "donut/debugger/why/reader.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/printouts.hpp"

using namespace donut;
using namespace donut::test;

namespace {

/// What a solver prints in place of the right answer, given that and the other part's.
using Slip = std::string (*)(Steps right, Steps other);

const Slip always_42 = [](Steps, Steps) { return std::string("42"); };
const Slip swapped = [](Steps, Steps other) { return std::to_string(other); };

const std::vector<Slip> slips{
    [](Steps right, Steps) { return std::to_string(right + 1); },
    [](Steps right, Steps) { return std::to_string(right * 33); },
    [](Steps right, Steps) { return std::to_string(right > 100 ? right + 2 : right); },
    [](Steps right, Steps) { return std::to_string(right > 20 ? 3 : right); },
    [](Steps right, Steps) { return right > 30 ? "None" : std::to_string(right); },
    [](Steps, Steps) { return std::string("None"); },
    [](Steps, Steps) { return std::string("-1"); },
    always_42,
    swapped};

const std::vector<Answers> trial_answers{{10, 10}, {16, 16},  {568, 6546}, {14, 22},   {14, 14},
                                         {24, 24}, {34, 34},  {14, 38},    {26, 66},   {42, 42},
                                         {50, 50}, {88, 280}, {764, 764},  {524, 5570}};

/// On which mazes a line is printed.
using Presence = bool (*)(Steps right);

const std::vector<Presence> gaps{[](Steps right) { return right > 12; },
                                 [](Steps right) { return right < 100; },
                                 [](Steps right) { return right >= 100; }};

/// In a line, # is its value, <t> a count, and @ the part. After a '|' it goes to standard error.
struct Printout {
    Part part;
    std::vector<std::string> lines = {};
    std::size_t answer_line = 0;
    Slip slip = nullptr;
    Steps debug_surplus = 0;
    std::map<std::size_t, Presence> presence = {}; ///< Of the lines that some mazes lack.
    std::optional<std::size_t> crash_line = {};    ///< Where it crashes on the long routes.

    std::string line(std::size_t index) const {
        return replaced(lines[index], "@", std::to_string(number(part)));
    }

    /// What stands before the value, on its line or above it.
    std::string lead_of(std::size_t index) const {
        return find_all(line(index), R"(^\|?([^#\n]*))").at(0);
    }

    /// What its slip, its gaps and its crash make of two short routes and a long one.
    std::string described() const {
        Dice dice(1);
        std::string text;
        for (const Answers& maze : {trial_answers[0], trial_answers[3], trial_answers[2]}) {
            const Run run = run_for(maze, dice).run;
            text += replaced(run.out + run.err, "\n", " / ") + '\n';
        }
        return text;
    }

    TrialRun run_for(const Answers& maze, Dice& dice) const {
        TrialRun one = run_on(maze, part, {0, ""});
        const Steps right = one.right().value();
        const std::string answer = slip != nullptr ? slip(right, one.trial.maze.other_part->value())
                                                   : std::to_string(right);
        for (std::size_t i = 0; i < lines.size(); ++i) {
            if (i == crash_line && right > 100) {
                one.run.status = 1;
                one.run.err += "  File \"day20.py\", line 14\n    print(\"" + lead_of(i) +
                               "\", solve(sys.argv[1]))\nRecursionError: depth 1000\n";
                break;
            }
            if (!presence.contains(i) || presence.at(i)(right)) {
                const std::string value =
                    i == answer_line ? answer : std::to_string(right + debug_surplus);
                const std::string text = replaced(replaced(line(i), "#", value), "<t>",
                                                  std::to_string(dice.roll(100, 999) * 100));
                (text.starts_with('|') ? one.run.err : one.run.out) += text + '\n';
            }
        }
        return one;
    }

    std::vector<TrialRun> runs() const {
        Dice dice(1);
        std::vector<TrialRun> all(trial_answers.size());
        std::ranges::transform(trial_answers, all.begin(),
                               [&](const Answers& maze) { return run_for(maze, dice); });
        return all;
    }
};

const std::vector<std::string> debug_lines{"ZZ at #",
                                           "reached ZZ after # steps",
                                           "# tiles",
                                           "[debug] best=#",
                                           "Part @: reached ZZ at #",
                                           "found # at level 0",
                                           "|dist #",
                                           "|#"};
const std::vector<std::string> named_answers{"Part @: #",  "Answer: #",        "The answer is #",
                                             "Part @:\n#", "result = # steps", "Part @: # (<t> ms)",
                                             "|Answer: #"};
const std::vector<std::string> unnamed_answers{"#",
                                               "Some(#)",
                                               "Steps: #",
                                               "# steps",
                                               "Part @ steps: #",
                                               "Part @ gave #",
                                               "Part @ (2019): #",
                                               "Shortest path is # long"};
const std::vector<std::string> footers{"",    "Done", "took <t> ms", "Day 20", "visited <t> states",
                                       "<t>", "None", "|<t> tiles"};

/// An answer, a debug line and a footer, in any order. It has one fault at most: a slip, an answer
/// that is missing on some mazes, or a crash before the answer.
struct RandomSolver {
    Printout printout;
    std::size_t debug_line = 0;
    std::size_t footer_line = 0;
    bool is_named = false;
    bool is_right = true;

    explicit RandomSolver(Dice& dice) : printout{dice.pick(std::array{Part::one, Part::two})} {
        std::array<std::size_t, 3> order{0, 1, 2};
        std::swap(order[2], order[dice.roll(0, 2)]);
        std::swap(order[1], order[dice.roll(0, 1)]);
        const auto [answer, debug, footer] = order;
        is_named = dice.roll(0, 1) == 1;
        debug_line = debug;
        footer_line = footer;
        printout.answer_line = answer;
        printout.lines.resize(order.size());
        printout.lines[answer] = dice.pick(is_named ? named_answers : unnamed_answers);
        printout.lines[debug] = dice.pick(debug_lines);
        printout.lines[footer] = dice.pick(footers);
        printout.debug_surplus = dice.pick(std::array{0, 0, 1, 50});
        for (const std::size_t line : {debug, footer}) {
            if (dice.roll(0, 3) == 0) {
                printout.presence[line] = dice.pick(gaps);
            }
        }
        const int fault = dice.roll(0, 7);
        if (fault < 3) {
            printout.slip = dice.pick(slips);
        } else if (fault == 3) {
            printout.presence[answer] = dice.pick(gaps);
        } else if (fault == 4) {
            printout.crash_line = dice.roll(0, 2);
        }
        is_right = fault > 3 && printout.crash_line.value_or(order.size()) > answer;
    }

    /// A bare value that comes and goes below an unnamed answer is itself an answer, to any judge.
    bool has_rival_footer() const {
        const bool is_bare =
            printout.lines[footer_line] == "None" || printout.lines[footer_line] == "<t>";
        const bool comes_and_goes = printout.presence.contains(footer_line) || printout.crash_line;
        return !is_named && footer_line > printout.answer_line && is_bare && comes_and_goes;
    }

    /// The doubt that is left: nothing is named, and the last value printed is always right. A
    /// sentence that never changes holds no value, and one with part 2 is no rival to part 1.
    bool may_pass_unasked() const {
        const std::size_t answer = printout.answer_line;
        const bool is_debug_later =
            debug_line > answer && !printout.lines[debug_line].starts_with('|');
        const bool is_debug_last = is_debug_later || printout.crash_line > debug_line;
        const bool is_constant = printout.slip == always_42 && printout.lines[answer] != "#";
        const bool is_part_2 = printout.slip == swapped && printout.part == Part::one;
        const bool is_answer_unseen = is_constant || is_part_2;
        return !is_named && printout.debug_surplus == 0 && (is_debug_last || is_answer_unseen);
    }
};

bool passes(const Reading& reading) {
    return std::ranges::none_of(reading.attempts, &Attempt::failed);
}

/// The message and the notes, a line each.
std::string question_on(const Printout& printout) {
    const InputError question = read_answers(printout.runs(), "").question.value();
    return question.error.message + '\n' + question.notes.at(0).message + '\n' +
           question.notes.at(1).message;
}

} // namespace

TEST_CASE("a right solver passes or is asked about, and a wrong one fails or is asked about") {
    Dice dice(31);
    int verdicts = 0;
    constexpr int rounds = 8000;
    for (int round = 0; round < rounds; ++round) {
        const RandomSolver solver(dice);
        const Printout& printout = solver.printout;
        const Reading reading = read_answers(printout.runs(), "");
        const bool is_open =
            solver.has_rival_footer() || (!solver.is_right && solver.may_pass_unasked());
        if (!reading.question && !is_open) {
            CAPTURE(round, number(printout.part), printout.lines, printout.answer_line,
                    printout.debug_surplus, printout.described());
            // To blame a solver for a crash is not false, even for one after its answer.
            const auto is_blamed = [&](const Attempt& one) {
                return one.failed() && !(solver.is_right && one.run.status != 0);
            };
            CHECK(std::ranges::none_of(reading.attempts, is_blamed) == solver.is_right);
            ++verdicts;
        }
    }
    CHECK(2 * verdicts > rounds);
}

TEST_CASE("with --answer-after, a solver's own source in a traceback is never its answer") {
    const std::string form =
        GENERATE("Part @: #", "Steps: #", "Shortest path is # long", "|Answer: #");
    const Printout printout{.part = Part::two, .lines = {form}, .crash_line = 0};
    for (const Attempt& attempt : read_answers(printout.runs(), printout.lead_of(0)).attempts) {
        CAPTURE(attempt.run.out, attempt.run.err);
        CHECK(attempt.outcome == (attempt.right() > 100 ? Outcome::crash : Outcome::right));
    }
}

TEST_CASE("there is no question where the look settles it") {
    for (const Printout& printout :
         {Printout{Part::two, {"Part 2: #", "# tiles", "visited <t> states"}, 0},
          Printout{Part::two, {"answer: # at level 0", "<t>"}, 0},
          Printout{Part::two, {"ZZ at #", "#", "|dist #"}, 1},
          Printout{Part::two, {"ZZ at #", "Part 2 steps: #"}, 1},
          Printout{Part::two, {"best so far #", "best so far #"}, 1},
          Printout{Part::two, {"visited <t> states", "Steps: #", "Day 20"}, 1}}) {
        CAPTURE(printout.lines);
        Printout with_decoy = printout;
        with_decoy.debug_surplus = 1;
        const Reading reading = read_answers(with_decoy.runs(), "");
        CHECK(!reading.question);
        CHECK(passes(reading));
    }
}

TEST_CASE("a question quotes both lines, and says how to have each one read") {
    CHECK(question_on({Part::two, {"level 0: ZZ at #", "Part 2 gave #"}, 1, slips[1]}) ==
          "the verdict depends on which of these is the solver's answer on one maze: "
          R"(10 in "level 0: ZZ at 10", or 330 in "Part 2 gave 330")"
          "\nif it is the first, add: --answer-after 'level 0: ZZ at'"
          "\nif it is the second, add: --answer-after 'Part 2 gave'");
    CHECK_THAT(question_on({Part::one, {"<t> states: #", "#"}, 1, slips[1]}),
               EndsWith("add: --answer-after 'states:'\nif it is the second, print \"Part 1 "
                        "answer:\" just before the answer, "
                        "and add: --answer-after 'Part 1 answer:'"));
}

TEST_CASE("each choice is quoted with the line that its advice reads, though other words stand in "
          "for it") {
    std::vector<TrialRun> runs =
        Printout{Part::two, {"Distance = #", "Best solution had # steps"}, 1}.runs();
    runs.back().run.out = "No path found\nDistance = 5570\n";
    const InputError question = read_answers(runs, "").question.value();
    CHECK_THAT(
        question.error.message,
        EndsWith(
            R"(: 10 in "Best solution had 10 steps", or 10 in "Distance = 10"; on some mazes only one of them is printed)"));
    CHECK(question.notes.at(0).message ==
          "if it is the first, add: --answer-after 'Best solution had'");
}

TEST_CASE("a line that is never printed beside the answer is a stand-in, however good it looks") {
    const Printout printout{.part = Part::two,
                            .lines = {"Steps: #", "|Answer: #"},
                            .presence = {{0, [](Steps right) { return right < 1000; }},
                                         {1, [](Steps right) { return right >= 1000; }}}};
    CHECK_THAT(question_on(printout),
               StartsWith(R"(the verdict depends on whether 6546 in "|Answer: 6546")"));
}
