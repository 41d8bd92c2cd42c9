// Where a solver's answer is found in what it prints.
#include "donut/debugger/why/columns.hpp"
#include "donut/debugger/why/reader.hpp"
#include "donut/output/style.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/printouts.hpp"

using namespace donut;
using namespace donut::test;

namespace {

const std::vector<Answers> corridors{{8, 8}, {12, 12}};
const std::vector<Answers> later_mazes{{14, 22}, {34, 34}, {524, 5570}};
const Answers example_3{77, 396};
constexpr std::optional<int> killed;

/// In a form, <1> and <2> are the answers, <1+> and <2+> are 1 too high, and <t> is a number that
/// has nothing to do with them. What follows a '|' goes to standard error.
Run printed(std::string form, const Answers& maze, std::optional<int> status) {
    static Dice dice(1);
    const Steps first = maze.first.value_or(0);
    const Steps second = maze.second.value_or(0);
    for (const auto& [mark, number] :
         {std::pair("<1>", first), std::pair("<2>", second), std::pair("<1+>", first + 1),
          std::pair("<2+>", second + 1), std::pair("<2x>", second * 2),
          std::pair("<2++>", second + 50), std::pair("<t>", Steps{dice.roll(100, 999)} * 100)}) {
        form = replaced(form, mark, std::to_string(number));
    }
    const std::size_t bar = std::min(form.find('|'), form.size());
    return {status, form.substr(0, bar), form.substr(std::min(bar + 1, form.size()))};
}

/// The runs of one solver.
struct Printouts {
    Part part = Part::two;
    std::string answer_after = {};
    std::vector<TrialRun> runs = {};

    Printouts& then(const std::string& form, const std::vector<Answers>& mazes,
                    std::optional<int> status = 0) {
        for (const Answers& maze : mazes) {
            runs.push_back(run_on(maze, part, printed(form, maze, status)));
        }
        return *this;
    }

    Printouts& usually(const std::string& form, std::optional<int> status = 0) {
        return then(form, corridors, status).then(form, later_mazes, status);
    }

    Reading reading() const { return read_answers(runs, answer_after); }

    /// 0 is no route, and -1 no answer.
    std::vector<Steps> answers() const {
        std::vector<Steps> numbers(runs.size());
        std::ranges::transform(reading().attempts, numbers.begin(), [](const Attempt& one) {
            return one.answered() ? one.answer().value_or(0) : -1;
        });
        return numbers;
    }

    /// What is read from this form on one more maze. A '?' marks a question.
    std::string reads(const std::string& form, std::optional<int> status = 0,
                      const Answers& maze = example_3) const {
        const Reading found = Printouts(*this).then(form, {maze}, status).reading();
        const std::optional<Quote>& quote = found.attempts.back().quote;
        if (!quote) {
            return "";
        }
        return (quote->answer ? std::to_string(*quote->answer) : "none") +
               (found.question ? "?" : "");
    }
};

using Cases = std::vector<std::pair<std::string, std::string>>;

/// Each case is a form that a solver always prints, and what is read from it.
void check_reads(Part part, const Cases& cases, const std::string& answer_after = "") {
    for (const auto& [form, expected] : cases) {
        CAPTURE(form);
        CHECK(Printouts{part, answer_after}.usually(form).reads(form) == expected);
    }
}

} // namespace

TEST_CASE("each part's answer is found in any form, from a right solver and from a faulty one") {
    const std::string form = GENERATE(
        as<std::string>{}, "Part 1: <1>\nPart 2: <2>\n", "<1>\n<2>\n\n", "<1> <2>", "(<1>, <2>)",
        "<1>,<2>", "Part 2:\n<2>\nPart 1:\n<1>\n", "Some(<1>)\nSome(<2>)", "p1=<1> p2=<2>",
        "Star 1: 23\nStar 2: 26\nStar 1: <1>\nStar 2: <2>", "Answer 1: <1>\nAnswer 2: <2>",
        "Part 1 (<t>µs): <1>\nPart 2 (<t>µs): <2>", "23\n<1>\n396\n<2>",
        "<1>\nPart 1 took <t> ms\n<2>\nPart 2 took <t> ms", "Just part1: <1>\nJust part2: <2>",
        "Day 20\nA: <1> (<t> ms)\nB: <2> (<t> ms)\nBUILD SUCCESSFUL in <t>s\n3 tasks",
        "\x1b[1;32m<1>\x1b[0m\r\n\x1b[1;32m<2>\x1b[0m\r\n", "<1>.0\n<2>.0", "|<1>\n<2>",
        R"({"part_one": <1>, "part_two": <2>, "ms": <t>})");
    CAPTURE(form);
    const std::string faulty = replaced(replaced(form, "<1>", "<1+>"), "<2>", "<2+>");
    check_reads(Part::one, {{form, "77"}, {faulty, "78"}});
    check_reads(Part::two, {{form, "396"}, {faulty, "397"}});
}

TEST_CASE("an answer is found among numbers that do not follow the mazes") {
    const std::string form =
        GENERATE(as<std::string>{}, "<2>", "PART TWO = <2> (25 levels)\ntook 3 ms",
                 "Part2: <2> MaxDepth: <t>", "part_2: 1\npart 2: <2>",
                 "27 portals\nIt takes <2> steps in 0.25 s", "day20: <2>.", "Part 2 - <2>",
                 "Part 2: <2>\nPart 2 took 0.5 s", "<2>steps", "Part 2: <2>\nPart 2: 00:00:01.5",
                 "answer: <2>, seconds: 0.5", "part2=<2> ms=<t>", "Day 20|12:00:01 steps <2>",
                 "Steps: <2> at level 0", "PartI: <1>\nPartI: <2>", "Part 1: None\nSteps: <2>");
    CAPTURE(form);
    check_reads(Part::two, {{form, "396"}});
}

TEST_CASE("an unnamed answer is asked about if another value is later, or looks better") {
    const std::string form =
        GENERATE(as<std::string>{}, "<2>\n0", "Steps: <2>\nNone", "Part 2 time: <t>\n<2>",
                 "<2>\n<t>", "Part 2: 26\nSteps <2>", "<2>\n<1>");
    CAPTURE(form);
    check_reads(Part::two, {{form, "396?"}});
}

TEST_CASE("a far-off answer is a rival, though other words stand for it where it finds no route") {
    CHECK(Printouts().usually("ZZ at <2>\nSteps: <2x>").reads("ZZ at <2>\nNo path found") ==
          "396?");
    CHECK(Printouts().usually("ZZ at <2>\nSteps: <2>").reads("ZZ at <2>\nSteps: <2>\nportals: 3") ==
          "396");
}

TEST_CASE("a part 2 that often finds no route is not taken for part 1 without a question") {
    CHECK_THAT(Printouts{Part::one}
                   .then("<1>\n<2>", corridors)
                   .then("<1>\nNone", later_mazes)
                   .reads("<1>\nNone"),
               EndsWith("?"));
}

TEST_CASE("a line of another kind stands in for a missing answer only after a question") {
    const InputError question = Printouts()
                                    .then("path <2>", corridors)
                                    .then("path BC-DE <2>", later_mazes)
                                    .reading()
                                    .question.value();
    CHECK(
        question.error.message ==
        R"(the verdict depends on whether 22 in "path BC-DE 22" is the solver's answer, on a maze where it prints nothing like 8 in "path 8")");
    CHECK(question.notes.at(0).message == "if it is, add: --answer-after path");
    CHECK(
        question.notes.at(1).message ==
        R"(if it is not, print "Part 2 answer:" just before the answer, and add: --answer-after 'Part 2 answer:')");
    CHECK(Printouts().usually("ZZ at <2>\nSteps: <2>").reads("ZZ at <2>") == "");
}

TEST_CASE("the text for an answer is offered though it finds no route in other words") {
    const Reading reading = Printouts()
                                .usually("Steps: <2>\nvisited <t>")
                                .then("No path\nvisited <t>", {example_3})
                                .then("Steps: <2>\nvisited <t>", {{9, 9}})
                                .reading();
    CHECK_THAT(reading.question.value().notes.at(0).message,
               EndsWith("add: --answer-after 'Steps:'"));
}

TEST_CASE("neither an address nor a year is taken for the answer on its line") {
    check_reads(Part::two,
                {{"reached <Node at 0x7f<t>a1> <2>", "396"}, {"Part 2 (2019): <2>", "396"}});
}

TEST_CASE("the last value is part 2, however far off, if part 1 stands above it in the same form") {
    check_reads(Part::two, {{"<1>\n<2x>", "792"}, {"<1>\nvisited <t>", "77"}});
}

TEST_CASE("a heading wins, then a word for the answer, then a bare value") {
    check_reads(Part::two, {{"Part 2: <2+>\nanswer: <2>\n<2>\nreached ZZ at <2>", "397"},
                            {"result: <2+>\n<2>\nreached ZZ at <2>", "397?"},
                            {"Star 2: <2+>\nanswer: <2>", "397"},
                            {"Part 2: <2> (tiles: <2+>)", "396"},
                            {"Part 2: reached ZZ at <2>\n<2+>", "396?"},
                            {"Part 2:\nreached ZZ at <2>\n<2+>", "397"},
                            {"Some(<2+>)\nreached ZZ at <2>", "397?"},
                            {"<2+>\nreached ZZ at <2>", "397?"}});
}

TEST_CASE("standard output comes before standard error") {
    check_reads(Part::two, {{"Steps: <2+>|<2>", "397?"},
                            {"answer: <2+>|Part 2: <2>", "397?"},
                            {"dist <2>|Part 2: None", "396?"},
                            {"Part 2: <2+>|dist <2>", "397"}});
}

TEST_CASE("of two lines that look alike the later counts, with a question if they disagree") {
    check_reads(Part::two, {{"found <2>\nShortest path: <2+>", "397?"},
                            {"Part 2: <2>\nPart 2: <2+>", "397?"},
                            {"reached ZZ at <2>\nShortest path: <2++>", "396?"},
                            {"reached ZZ at <2>\nShortest path: <2>", "396"}});
    check_reads(Part::one, {{"reached ZZ at <1>\nShortest path: <1+>\nlevelled: <2>", "78?"}});
}

TEST_CASE("a line that disagrees gets a question only if it would change the verdict") {
    check_reads(Part::two, {{"dist <2>\nShortest path: -1", "396?"},
                            {"dist <2>\n-1", "396?"},
                            {"dist <2>\nNo path found", "396?"},
                            {"part1: <2>, part2: None", "none"},
                            {"step <2++>\n<2+>", "397"}});
}

TEST_CASE("what a solver calls its answer counts, though only a debug line follows the mazes") {
    check_reads(Part::two, {{"Part 2: None|dist <2>", "none"},
                            {"Part 2: <2x>\ndist <2>", "792"},
                            {"dist <2>\nThe answer is <2x>", "792"},
                            {"Part 2:\nNone\ndist <2>", "none?"},
                            {"ZZ at <2>\nPart 2: NaN", "none"}});
}

TEST_CASE("an answer that is far off on every long route is still the answer") {
    CHECK(Printouts()
              .then("dist <2>\n<2>", {corridors[0], corridors[1], {14, 22}})
              .reads("dist <2>\n4") == "4");
}

TEST_CASE("swapped headings are taken at their word") {
    check_reads(Part::one, {{"Part 1: <2>\nPart 2: <1>", "396"}});
    check_reads(Part::two, {{"Part 1: <2>\nPart 2: <1>", "77"}});
}

TEST_CASE("the other part's number is the answer only if nothing else is") {
    check_reads(Part::two, {{"<1>", "77"}, {"Part 1: <1>", "77"}, {"<1>\nNone", "none"}});
    check_reads(Part::one,
                {{"None\n<2>", "none"}, {"<2>\n<1>", "77"}, {"PartI: <1>\nPartI: <2>", "77"}});
}

TEST_CASE(
    "part 2 is not taken for part 1 because it often crashes, and leaves that as the last line") {
    CHECK(Printouts{Part::one}
              .then("<1>\n<2>", corridors)
              .then("<1>", {{14, 22}, {20, 90}, {50, 200}}, 1)
              .reads("<1>\n<2>") == "77");
}

TEST_CASE("commas group thousands") {
    CHECK(Printouts().usually("Steps: <2>").reads("Steps: 6,546") == "6546");
}

TEST_CASE("an answer is found again when a log around it grows") {
    CHECK(Printouts().usually("at <t>\nFinal <2>").reads("at 1\nat 2\nat 3\nFinal <2>") == "396");
    CHECK(Printouts().usually("<2>").reads("<2>\nsaw 1\nBC 3 4") == "396");
    CHECK(Printouts()
              .then("1\n<2> [(2, 9)]", corridors)
              .then("1\n2\n3\n<2> [(2, 9), (3, 9)]", later_mazes)
              .reads("1\n2\n3\n4\n<2> [(5, 9)]") == "396");
    for (const auto& [part, expected] :
         {std::pair(Part::one, "77?"), std::pair(Part::two, "396")}) {
        CHECK(Printouts{part}.usually("<1>\n0\n<2>").reads("<1>\n0\n1\n2\n<2>") == expected);
    }
}

TEST_CASE("where the answer is missing, no neighbour is read in its place") {
    CHECK(Printouts().usually("<1>\n<2>").reads("<1>") == "");
    CHECK(Printouts{Part::one}.usually("<1>\n<2>").reads("<1>") == "77");
    CHECK(Printouts().usually("Part 1: <1>\nPart 2: <2>").reads("Part 1: <1>\n") == "");
    CHECK(Printouts().usually("level <t>\nSteps: <2>").reads("level 0") == "");
}

TEST_CASE("words for no route in place of the answer are no route") {
    CHECK(Printouts().usually("<1>\n<2>").reads("None") == "none");
    CHECK(Printouts().usually("<2>\n<2>").reads("None") == "none");
    CHECK(Printouts().usually("Length: <2>").reads("Path not found.") == "none");
    CHECK(Printouts()
              .then("Length: <2>", corridors)
              .then("Length: <2>", later_mazes)
              .then("BB -1-> CC\nPath not found.", {example_3})
              .reading()
              .attempts.back()
              .quote->line == "Path not found.");
    // They do not displace a number that only one maze gets.
    for (const std::string words : {"No path", "Result: none"}) {
        CHECK(Printouts().usually(words).reads("Steps: <2>") == "396");
    }
}

TEST_CASE("a solver that fails on the corridors is read from other mazes") {
    Printouts runs;
    runs.then("", corridors, 1).then("Steps: <2>\nlevels: <t>", later_mazes);
    CHECK(runs.reading().follows_mazes);
    CHECK(runs.reads("Steps: <2>\nlevels: <t>") == "396?");
    CHECK(Printouts().usually("Day 20", 1).reads("Day 20\n<2>") == "396");
}

TEST_CASE("a number that matches a few mazes by chance does not follow them") {
    CHECK(
        !Printouts().then("at <2>", corridors).then("at <t>", later_mazes).reading().follows_mazes);
    CHECK(!Printouts()
               .then("saw <2>", {{14, 14}})
               .then("saw <2> ", {{9, 14}})
               .reading()
               .follows_mazes);
}

TEST_CASE(
    "a dump of ports after the answer is not read, though one label's number fits some mazes") {
    CHECK(Printouts()
              .then("Steps: <2>\nBB <t>", corridors)
              .then("Steps: <2>\nCC <2+>", {{14, 22}, {34, 34}})
              .then("Steps: <2>\nDE <t>", {{524, 5570}})
              .reads("Steps: <2>\nFG <t>") == "396?");
}

TEST_CASE("where nothing follows the mazes, the answer is a guess from standard output") {
    check_reads(Part::two, {{"Steps: <2x>", "792"},
                            {"ZZ at (<t>, 3)\nNone", "none"},
                            {"0", "none"},
                            {"ZZ at (71, 3)\nDone", ""},
                            {"took 0.0", ""},
                            {"|<2x>", ""}});
}

TEST_CASE("an answer counts before a crash or a hang, and an example or a counter does not") {
    for (const std::optional<int> status : {std::optional(1), killed}) {
        CHECK(Printouts().usually("Part 2: <2>").reads("Part 2: 5", status) == "5");
        CHECK(Printouts().usually("<2+>", status).reads("<2+>", status) == "397");
        CHECK(Printouts{Part::one}.usually("<1>\n<2>").reads("<1+>", status) == "78");
        CHECK(Printouts().usually("<2>").reads("1\n2\n<2>", status) == "396");

        CHECK(Printouts()
                  .usually("Part 2: 26 (<t> ms)\nPart 2: <2>")
                  .reads("Part 2: 26 (1 ms)", status) == "");
        CHECK(Printouts().usually("<2>").reads("2", status) == "");
        CHECK(Printouts().usually("<2>").reads("389\n390", status) == "");
        CHECK(Printouts().usually("<1>", status).reads("<1>", status, {30, 30}) == "");
        CHECK(Printouts().usually("<2x>", status).reads("<2>", status) == "");
        CHECK(Printouts().usually("Part 2: <2>").reads("Part 2: None", status) == "");
        CHECK(Printouts().usually("<2>").reads("no route", status, {58, {}}) == "none");
    }
}

TEST_CASE(
    "an example's answer on every run, before the solver's own or after, changes no reading") {
    Dice dice(25);
    const auto pick = [&](const std::vector<std::string>& choices) { return dice.pick(choices); };
    for (int round = 0; round < 500; ++round) {
        const std::string form =
            pick({"#\n", "Part 2: #\n", "Steps: #\n", "answer: # (<t> ms)\n", "Some(#)\n"});
        const std::string part_1 = pick({"", replaced(replaced(form, "#", "<1>"), "2:", "1:")});
        const std::string answer = replaced(form, "#", pick({"<2>", "<2+>"}));
        // Some examples have the very answer that the solver prints on a trial.
        const std::string shown = replaced(form, "#", pick({"8", "14", "22", "26", "396"}));
        const std::string before = pick({"", shown});
        const std::string behind = before.empty() ? shown : "";
        Printouts alone;
        Printouts with_example;
        for (const Answers& maze : {corridors[0], corridors[1], later_mazes[0], later_mazes[1],
                                    later_mazes[2], example_3}) {
            // After the corridors, it may find no route, or crash before it answers.
            const std::string part_2 =
                alone.runs.size() < 2 ? answer
                                      : pick({answer, answer, replaced(form, "#", "None"), ""});
            const int status = static_cast<int>(part_2.empty());
            const std::string own = part_1 + part_2;
            alone.then(own, {maze}, status);
            with_example.then(before + own + (status == 0 ? behind : ""), {maze}, status);
        }
        CAPTURE(round, with_example.runs[2].run.out);
        CHECK(with_example.answers() == alone.answers());
    }
}

TEST_CASE("an answer is found at either end of more kinds of value than are kept") {
    std::string flood;
    for (int word = 0; word < 6000; ++word) {
        flood += portal_label(word / 100) + portal_label(word % 100) + " <t>\n";
    }
    check_reads(Part::two,
                {{"Steps: <2>\n" + flood + '|' + flood, "396?"}, {flood + "Steps: <2>", "396"}});
}

TEST_CASE("--answer-after takes the first value after the last such text, and guesses nothing") {
    check_reads(Part::two,
                {{"best 5\nbest: 7, 9\nPart 2: <2>", "7"},
                 {"Part 2: <2>|best\nNone", "none"},
                 {"Part 2: <2>", ""},
                 {"best=<2> ms 12", "396"},
                 {"best (0.5) 6,546", "6546"}},
                "best");
    check_reads(Part::two, {{"<1>,<2>", "396"}}, ",");
    check_reads(Part::two, {{"Part 2 -<2>", "396"}}, "-");
}

TEST_CASE("a long line is quoted near its value") {
    const std::string filler(1000, 'x');
    const Quote quote =
        Printouts().usually(filler + " steps <2> " + filler).reading().attempts[0].quote.value();
    CHECK(quote.line.size() < 120);
    CHECK_THAT(quote.line, contains("steps 8 "));
}

TEST_CASE("the values of a line are its whole numbers and its words for no route") {
    for (const auto& [line, expected] :
         Cases{{"\x1b(B396\x1b[m", "396"},
               {"-5 AA-6 7-8 - 9", "-5 6 7 8 9"},
               {"1.5 2.0 3. 4 ZZ.5 0.0 6 ms 7s", "2 3 4 5"},
               {"6,546 568,6546 1,23 x,123 1234,567", "6546 568 6546 1 23 123 1234 567"},
               {"part_2: 7, Part-1 8, answer: 2", "7 8 2"},
               {"No path 5, not found, info, 2147483647", "no route 5 no route no route"}}) {
        std::string found;
        for (const Value& value :
             values_in(run_on(example_3, Part::two, {0, line}), Channel::out)) {
            found.append(found.empty() ? "" : " ").append(to_text(value.number));
        }
        CHECK(found == expected);
    }
}

TEST_CASE("one number that fits does not make a column follow the mazes") {
    CHECK(!Printouts().then("saw 8", {{8, 8}}).then("saw 35", {{28, 28}}).reading().follows_mazes);
}

TEST_CASE("a log that only the larger mazes have adds one column") {
    const Printouts printouts =
        Printouts().then("<2>", corridors).then("at <t>\nat <t>\nat <t>\n<2>", later_mazes);
    CHECK(line_up(printouts.runs, Commas::join).size() == 2 + 1);
}

TEST_CASE("a line is quoted without its carriage return") {
    CHECK(Printouts().usually("Part 2: <2>\r\n").reading().attempts[0].quote.value().line ==
          "Part 2: 8");
}
