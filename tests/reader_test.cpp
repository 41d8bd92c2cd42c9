// Where a solver's answer is found in what it prints.
#include "donut/why/reader.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"

using namespace donut;
using namespace donut::test;

namespace {

/// A maze, by its answers alone. 0 is no route.
struct Answers {
    Steps first;
    Steps second;
    Group group = Group::mixed;
};

const std::vector<Answers> corridors{{8, 8, Group::walk}, {12, 12, Group::walk}};
const std::vector<Answers> usual_mazes{corridors[0], corridors[1], {14, 22}, {34, 34}, {524, 5570}};

/// In a form, <1> and <2> are the answers, <1+> and <2+> are 1 too high, and <t> is a number that
/// has nothing to do with them. What follows a '|' goes to standard error.
Run printed(std::string form, Answers maze) {
    static Dice dice(1);
    for (const auto& [mark, number] :
         {std::pair("<1>", maze.first), std::pair("<2>", maze.second),
          std::pair("<1+>", maze.first + 1), std::pair("<2+>", maze.second + 1),
          std::pair("<2x>", maze.second * 2), std::pair("<2++>", maze.second + 50),
          std::pair("<t>", Steps{dice.roll(100, 999)} * 100)}) {
        form = replaced(form, mark, std::to_string(number));
    }
    const std::size_t bar = std::min(form.find('|'), form.size());
    return {0, form.substr(0, bar), form.substr(std::min(bar + 1, form.size()))};
}

struct Lesson {
    Part part;
    std::string answer_after = {};
    Reader reader{part, answer_after};
    std::vector<Attempt> attempts = {};

    Lesson& shown(const std::string& form, const std::vector<Answers>& mazes = usual_mazes,
                  std::optional<int> status = 0) {
        for (const Answers& maze : mazes) {
            static const Trial any_trial = all_trials(Part::one).front();
            Attempt attempt{any_trial, printed(form, maze)};
            attempt.run.status = status;
            attempt.trial.group = maze.group;
            attempt.trial.maze.right = {part, part == Part::one ? maze.first : maze.second};
            if (maze.second == 0) {
                attempt.trial.maze.right.steps.reset();
            }
            attempt.trial.maze.other_part = part == Part::one ? maze.second : maze.first;
            attempts.push_back(std::move(attempt));
            reader.learn(attempts);
        }
        return *this;
    }

    /// What is read from this form on a maze whose answers are 77 and 396. A '?' marks a warning.
    std::string reads(const std::string& form) const {
        return reader.read(printed(form, {77, 396})).text + (reader.doubt(attempts) ? "?" : "");
    }
};

Lesson part_1() { return {Part::one}; }
Lesson part_2() { return {Part::two}; }

using Cases = std::vector<std::pair<std::string, std::string>>;

/// Each case is a form that a solver always prints, and what is read from it.
void check_reads(Part part, const Cases& cases) {
    for (const auto& [form, expected] : cases) {
        CAPTURE(form);
        CHECK(Lesson{part}.shown(form).reads(form) == expected);
    }
}

} // namespace

TEST_CASE("each part's answer is found in any form, from a right solver and from a faulty one") {
    for (const std::string form :
         {"Part 1: <1>\nPart 2: <2>\n", "<1>\n<2>\n\n", "<1> <2>", "(<1>, <2>)",
          "Part 2:\n<2>\nPart 1:\n<1>\n", "Some(<1>)\nSome(<2>)", "p1=<1> p2=<2>",
          "Star 1: 23\nStar 2: 26\nStar 1: <1>\nStar 2: <2>", "Answer 1: <1>\nAnswer 2: <2>",
          "Part 1 (<t>µs): <1>\nPart 2 (<t>µs): <2>", "<1> (part 1), <2> (part 2)",
          "<1>\nPart 1 took <t> ms\n<2>\nPart 2 took <t> ms",
          "Day 20\nA: <1> (<t> ms)\nB: <2> (<t> ms)\nBUILD SUCCESSFUL in <t>s\n3 tasks",
          "\x1b[1;32m<1>\x1b[0m\r\n\x1b[1;32m<2>\x1b[0m\r\n", "<1>.0\n<2>.0", "|<1>\n<2>",
          R"({"part_one": <1>, "part_two": <2>, "states": <t>})"}) {
        const std::string faulty = replaced(replaced(form, "<1>", "<1+>"), "<2>", "<2+>");
        check_reads(Part::one, {{form, "77"}, {faulty, "78"}});
        check_reads(Part::two, {{form, "396"}, {faulty, "397"}});
    }
}

TEST_CASE("an answer is found among numbers that do not follow the mazes") {
    for (const std::string form :
         {"<2>", "PART TWO = <2> (25 levels)\ntook 3 ms", "Part2: <2> MaxDepth: 25",
          "part_2: 1\npart 2: <2>", "27 portals\nIt takes <2> steps in 0.25 s", "day20: <2>.",
          "Part 2 - <2>", "<2> steps\nerrors: none", "Part 2: <2>\nPart 2 took 0.5 s", "<2>\n0",
          "<2>steps", "Part 2: <t> states\n<2>", "Part 2: <2>\nPart 2: 00:00:01.5",
          "Part 2 time: <t>\n<2>", "Day 20|12:00:01 steps <2>", "<2>\n<t>"}) {
        check_reads(Part::two, {{form, "396"}});
    }
}

TEST_CASE("a heading wins, then a word for the answer, then a bare value") {
    check_reads(Part::two, {{"Part 2: <2+>\nanswer: <2>\n<2>\nreached ZZ at <2>", "397"},
                            {"result: <2+>\n<2>\nreached ZZ at <2>", "397"},
                            {"<2+> is part 2\n<2>", "397"},
                            {"Star 2: <2+>\nanswer: <2>", "397"},
                            {"Part 2:\nreached ZZ at <2>\n<2+>", "397?"},
                            {"Some(<2+>)\nreached ZZ at <2>", "397?"},
                            {"<2+>\nreached ZZ at <2>", "397?"}});
}

TEST_CASE("standard output comes before standard error") {
    check_reads(Part::two, {{"Steps: <2+>|<2>", "397?"},
                            {"answer: <2+>|Part 2: <2>", "397?"},
                            {"Part 2: <2+>|dist <2>", "397"}});
}

TEST_CASE("of two lines that look alike the later counts, with a warning if they disagree") {
    check_reads(Part::two, {{"reached ZZ at <2>\nShortest path: <2+>", "397?"},
                            {"Part 2: <2>\nPart 2: <2+>", "397?"},
                            {"reached ZZ at <2>\nShortest path: <2++>", "446?"},
                            {"reached ZZ at <2>\nShortest path: <2>", "396"}});
    check_reads(Part::one, {{"reached ZZ at <1>\nShortest path: <1+>\nlevelled: <2>", "78?"}});
    CHECK(part_2().shown("found <2>").reads("found <2>\nfound 412") == "412");
    // Both lines are right on the corridors, so only a later maze shows that they differ.
    CHECK(part_1()
              .shown("reached <1>\nShortest: <1>", corridors)
              .shown("reached <1>\nShortest: <1+>", {{14, 22}, {524, 5570}})
              .reads("reached <1>\nShortest: <1+>") == "78?");
}

TEST_CASE("on one line, steps beat other units, and the value next to a heading beats the rest") {
    check_reads(Part::two, {{"<2> steps, <2+> tiles", "396?"},
                            {"Part 2: <2> (tiles: <2+>)", "396"},
                            {"Part 2: tiles <2+>, steps <2>", "397?"},
                            {"Part 1, part 2: <1>, <2>", "396?"},
                            {"tiles <2+>, steps <2>", "396?"}});
}

TEST_CASE(
    "what a solver calls its answer counts, though it follows no maze and a debug line does") {
    check_reads(Part::two, {{"Part 2: None|dist <2>", "none"},
                            {"Part 2: <2x>\ndist <2>", "792"},
                            {"dist <2>\nThe answer is <2x>", "792"},
                            {"dist <2>\nAnswer: 42", "42"},
                            {"Expected result: 26\n<2>", "396?"},
                            {"Part 2:\nNone\ndist <2>", "none?"},
                            {"Part 2: no path\ndist <2>", "no path"},
                            {"dist <2>\nThere is no solution", "no solution"},
                            {"Part 2 gave None\ndist <2>", "none"},
                            {"dist <2>|Part 2: None", "396?"},
                            {"<2x>\ndist <2>", "792?"}});
}

TEST_CASE("a line that could well be the answer gets a warning, though it follows no maze") {
    check_reads(Part::two, {{"Steps: <2>\nNone", "396?"},
                            {"dist <2>\n<1>", "396?"},
                            {"dist <2>\nNo path found", "396?"},
                            {"dist <2>\nSteps: <1>", "396?"},
                            {"dist <2>\nSteps: <2x>", "396?"},
                            {"Part 1: <1>\nSteps: <2>", "396"}});
}

TEST_CASE("swapped headings are taken at their word") {
    for (const std::string form : {"Part 1: <2>\nPart 2: <1>", "Answer 1: <2>\nAnswer 2: <1>",
                                   "-- Part 1 --\nSteps: <2>\n-- Part 2 --\nSteps: <1>"}) {
        CAPTURE(form);
        CHECK(part_1().shown(form).reads(form).starts_with("396"));
        CHECK(part_2().shown(form).reads(form).starts_with("77"));
    }
}

TEST_CASE("the other part's number is the answer only if nothing else is") {
    check_reads(Part::two, {{"<1>", "77"},
                            {"<2>\n<1>", "396?"},
                            {"Part 1: <1>", "77"},
                            {"Steps: <1>\nNone", "77?"},
                            {"<1>\nNone", "none"},
                            {"AA to ZZ: <2>\n<1>\nNone\ntook 0.0", "none?"},
                            {"Part 1: <1>\nPart 2: to do", ""}});
    check_reads(Part::one, {{"None\n<2>", "none"}, {"<2>\n<1>", "77"}});
}

TEST_CASE("a faulty part is not read in place of the part in question") {
    const std::vector<Answers> later{{14, 22}, {524, 5570}};
    CHECK(part_1().shown("<1>\n<2>", corridors).shown("<1>\nNone", later).reads("<1>\nNone") ==
          "77?");
    CHECK(part_2().shown("<1>\n<2>", corridors).shown("<1>\nNone", later).reads("<1>\nNone") ==
          "none");
    CHECK(part_2()
              .shown("Part 1: <1>\nSteps: <2>", corridors)
              .shown("Part 1: None\nSteps: <2>", later)
              .reads("Part 1: None\nSteps: <2>") == "396");
    // A part 2 that gives part 1's answer only now and then is still part 2.
    CHECK(part_2()
              .shown("dist <2>\n<2>", {corridors[0], corridors[1], {14, 22}})
              .shown("dist <2>\n<1>", {{14, 28}, {524, 5570}})
              .reads("dist <2>\n<1>") == "77?");
}

TEST_CASE("commas group thousands, unless they stand between the two parts") {
    CHECK(part_2().shown("Steps: <2>").reads("Steps: 6,546") == "6546");
    check_reads(Part::one, {{"<1>,<2>", "77"}});
    check_reads(Part::two, {{"<1>,<2>", "396"}, {"<1+>,<2+>", "397"}});
}

TEST_CASE("an answer is found again when what stands around it changes") {
    CHECK(part_2().shown("at <t>\nFinal <2>").reads("at 1\nat 2\nat 3\nFinal <2>") == "396");
    CHECK(part_2().shown("<2>").reads("<2>\nsaw 1\nBC 3 4") == "396");
    CHECK(part_2().shown("<2>", corridors).reads("<2> +BC -DE") == "396");
    CHECK(part_2().shown("path <2>", corridors).reads("path BC-DE <2>") == "396");
    for (const std::string form : {"<2> [(1, 2), (3, 4)]", "[(1, 2), (3, 4)] <2>"}) {
        CHECK(part_2().shown("<2>", corridors).shown(form, {{14, 22}}).reads(form) == "396");
    }
    CHECK(part_2()
              .shown("Steps <2>", {corridors[0]})
              .shown("Steps <2>\nSteps 3", {corridors[1]})
              .reads("Steps <2>\nSteps 3\nSteps 4") == "396");
}

TEST_CASE("like lines that only larger mazes bring count as later ones, with a warning") {
    CHECK(part_2().shown("<2>", corridors).shown("<2>\n19", {{14, 22}}).reads("<2>\n19") == "19?");
    // Unless they are far too small to be answers.
    CHECK(part_2().shown("<2>", corridors).shown("<2>\n3", {{14, 22}}).reads("<2>\n3") == "396?");
}

TEST_CASE("where the answer is missing, no neighbour is read in its place") {
    const Lesson both_parts = std::move(part_2().shown("<1>\n<2>"));
    CHECK(both_parts.reads("<1>").empty());
    CHECK(both_parts.reads("<1>\nno route") == "no route");
    CHECK(part_1().shown("<1>\n<2>").reads("<1>") == "77");
    CHECK(part_2().shown("Part 1: <1>\nPart 2: <2>").reads("Part 1: <1>\n").empty());
    CHECK(part_2().shown("level <t>\nSteps: <2>").reads("level 25").empty());
    CHECK(part_2().shown("AA 9 2\n<2>").reads("AA 9 2\nBC 71 2").empty());
}

TEST_CASE("a number that follows only the corridors does not displace the answer") {
    const std::vector<Answers> later{{14, 22}, {524, 5570}};
    CHECK(part_2()
              .shown("Steps: <2>\ntook <2+>", corridors)
              .shown("Steps: <2>\ntook 9", later)
              .reads("Steps: <2>\ntook 9") == "396?");
    CHECK(part_2()
              .shown("AA to ZZ <2>\nNone", corridors)
              .shown("BC to ZZ 71\nNone", later)
              .reads("BC to ZZ 71\nNone") == "none");
}

TEST_CASE("an answer that is far off on some mazes is still the answer") {
    CHECK(part_2()
              .shown("dist <2>\nSteps: <2>")
              .shown("dist <2>\nSteps: 4", {{560, 6682}})
              .reads("dist <2>\nSteps: 4") == "4?");
    CHECK(part_2()
              .shown("dist <2>\nPart 2 gives <2>", corridors)
              .shown("dist <2>\nPart 2 gives 4", {{560, 6682}})
              .reads("dist <2>\nPart 2 gives 4") == "4");
}

TEST_CASE("a solver that fails on the corridors is read from other mazes") {
    Lesson lesson = part_2();
    lesson.shown("", corridors, 1).shown("Steps: <2>\nlevels: 9", {{14, 22}, {34, 34}});
    CHECK(lesson.reader.follows_mazes());
    CHECK(lesson.reads("Steps: <2>\nlevels: 9") == "396");
}

TEST_CASE("a number that matches two of many mazes by chance does not follow them") {
    Lesson lesson = part_2();
    lesson.shown("label at 900", corridors).shown("label at <2>", {{14, 22}, {34, 34}});
    CHECK(!lesson.reader.follows_mazes());
    CHECK(lesson.reads("label at <2>").empty());
    CHECK(!part_2().shown("saw 14", {{14, 14}, {14, 14}}).reader.follows_mazes());
}

TEST_CASE("where nothing follows the mazes, only what looks like an answer is guessed to be one") {
    check_reads(Part::two, {{"Steps: <2x>", "792"},
                            {"ZZ at (71, 3)\nNone", "none"},
                            {"ZZ at (71, 3)\nDone", ""},
                            {"read <2x> lines", ""},
                            {"took 0.0", ""},
                            {"|<2x>", ""}});
    CHECK(part_2().shown("Steps: <2x>").reader.is_guessing());
    CHECK(part_2().shown("None", corridors).shown("Steps: <2x>", {{14, 22}}).reads("Steps: <2x>") ==
          "792");
    Lesson crashing = part_2();
    CHECK(!crashing.shown("100", usual_mazes, 1).reader.read(crashing.attempts[0].run).quote);
}

TEST_CASE("words for no route that stand on only some mazes do not displace the answer") {
    CHECK(
        part_2().shown("Result: none", corridors).shown("<2>", {{14, 22}, {34, 34}}).reads("<2>") ==
        "396");
}

TEST_CASE("a value is known to be this part's by its heading, or by a maze whose parts differ") {
    const auto is_known = [](const std::string& form, const std::vector<Answers>& mazes) {
        return part_2().shown(form, mazes).reader.read(printed(form, {8, 8})).is_this_part;
    };
    CHECK(is_known("Part 2: <2>", corridors));
    CHECK(is_known("<2>", usual_mazes));
    CHECK(!is_known("<2>", corridors));
    CHECK(!is_known("<1>", usual_mazes));
}

TEST_CASE("--answer-after takes the first value after the last such text, and guesses nothing") {
    const auto read_after = [](const std::string& text, const std::string& form) {
        return Lesson{Part::two, text}.shown(form).reads(form);
    };
    CHECK(read_after("best", "best 5\nbest: 7, 9\nPart 2: <2>") == "7");
    CHECK(read_after("best", "Part 2: <2>|best\nNone") == "none");
    CHECK(read_after("best", "Part 2: <2>").empty());
}

TEST_CASE("a warning has both lines, and the text that would find the other") {
    Lesson lesson = part_2();
    const Doubt doubt = lesson.shown("level 0: Shortest path: <2>\npath has <2+> tiles")
                            .reader.doubt(lesson.attempts)
                            .value();
    CHECK(doubt.taken.text == "path has 9 tiles");
    CHECK(doubt.other.text == "level 0: Shortest path: 8");
    CHECK(doubt.text_before_other == ": Shortest path:");
    Lesson alike = part_2();
    CHECK(alike.shown("found <2>\nfound <2+>")
              .reader.doubt(alike.attempts)
              ->text_before_other.empty());
}

TEST_CASE("a long line is quoted near its value") {
    const std::string filler(1000, 'x');
    const std::string form = filler + " steps <2> " + filler;
    const Quote quote = part_2().shown(form).reader.read(printed(form, {77, 396})).quote.value();
    CHECK(quote.text.size() < 120);
    CHECK(quote.text.find("steps 396") != std::string::npos);
}

TEST_CASE("the values of a line are its whole numbers and its words for no route") {
    for (const auto& [line, expected] :
         Cases{{"\x1b(B396\x1b[m", "396"},
               {"-5 AA-6 7-8 - 9", "-5 6 7 8 9"},
               {"1.5 2.0 3. 4 ZZ.5 0.0 6 ms 7s", "2 3 4 5"},
               {"6,546 568,6546 1,23 x,123", "6546 568 6546 1 23 123"},
               {"part_2: 7, Part-1 8, answer: 2", "7 8 2"},
               {"8.x 9.", "8 9"},
               {"No path 5, not found", "no path 5 not found"}}) {
        std::string found;
        for (const Value& value : take_apart(line, Part::two).values) {
            found.append(found.empty() ? "" : " ").append(value.text);
        }
        CHECK(found == expected);
    }
}

TEST_CASE("a value is described by the words around it") {
    const auto first = [](const std::string& text) {
        return take_apart(text, Part::two).values.at(0);
    };
    CHECK(first("3x4").has_unit);
    CHECK(!first("396.0").has_unit);
    CHECK(!first("77 396").has_unit);
    CHECK(first("Steps 0.125 BC 396").word_before == "steps");
    CHECK(first("Part 1: 77, now part 2").heading == Heading::other_part);
    for (const char* text : {"Part 2:\nsaw 5", "Part 2: 25 levels", "no solution at depth 3"}) {
        CAPTURE(text);
        CHECK(!first(text).is_called_answer);
    }
}

TEST_CASE("by look alone the last value counts, unless it is part 2 or is not called the answer") {
    const auto found = [](const std::string& text, Look look) {
        const Printout printout = take_apart(text, Part::one);
        return find_by_look(printout, look, Part::one)->text;
    };
    CHECK(found("Part 1: 5\nPart 1 depth: 25", Look::heading) == "5");
    CHECK(found("Part 1: 5\nPart 1: 6", Look::heading) == "6");
    CHECK(found("5\nsolving\n6", Look::bare) == "6");
}

TEST_CASE("a line before the answer may vanish, if it held another number") {
    CHECK(part_2().shown("23\n<2>").reads("<2>") == "396");
}

TEST_CASE("of two ways to find a value again on its line, the one that follows more mazes counts") {
    CHECK(part_2().shown("<2>", corridors).shown("[20] <2>", {{14, 22}}).reads("[20] <2>") ==
          "396");
}

TEST_CASE(
    "a heading that follows no maze wins only if it calls its value the answer on each good run") {
    check_reads(Part::two, {{"Part 2 depth: <2x>\n<2>", "396?"}});
    CHECK(part_2()
              .shown("Part 2: None\ndist <2>")
              .shown("", {{54, 256}}, 1)
              .reads("Part 2: None\ndist <2>") == "none");
}

TEST_CASE("a table of walks is not the answer, though it follows the mazes without a jump") {
    CHECK(part_2()
              .shown("AA to ZZ <2>\nNone", {corridors[0], corridors[1], {14, 22}})
              .shown("BC to ZZ 71\nNone", {{524, 5570}, {560, 6682}, {486, 5212}, {560, 6616}})
              .reads("BC to ZZ 71\nNone") == "none");
    CHECK(part_2()
              .shown("took <2+>\nSteps: <2>", corridors)
              .shown("took 9\nSteps: <2>", {{524, 5570}})
              .reads("took 9\nSteps: <2>") == "396");
}

TEST_CASE(
    "only a bare line beside part 1 is taken for part 2, and only a heading takes its place") {
    check_reads(Part::two, {{"<1>\ndepth <2x>", "77"},
                            {"<1>\nPart 2 done", "77"},
                            {"Part 1: <2>\nPart 2 done", "396"}});
}

TEST_CASE("in part 1, a later line that differs on the corridors is not taken for part 2") {
    CHECK(part_1()
              .shown("dist <1>\nSteps: <1+>", corridors)
              .shown("dist <1>\nSteps: None", {{14, 22}})
              .reads("dist <1>\nSteps: None") == "none?");
}

TEST_CASE("a line that disagrees gets a warning on either stream, and under either heading") {
    check_reads(Part::two, {{"<2>|<2+>", "396?"},
                            {"Part 2: <2>|Part 2: <2+>", "396?"},
                            {"Part 1: <2>\ndist <2+>", "397?"}});
}

TEST_CASE("a number on a maze with no route does not make a line the other part's") {
    CHECK(part_2()
              .shown("dist <2>\n<2>", corridors)
              .shown("dist None\n<1>", {{58, 0}})
              .reads("dist 1\n<2>") == "396?");
}

TEST_CASE("a part 2 that fails on the corridors is found later, beside a part 1 that does not") {
    CHECK(part_2()
              .shown("flat <1>", corridors)
              .shown("flat <1>\nlevelled <2>", {{14, 22}, {524, 5570}})
              .reads("flat <1>\nlevelled <2>") == "396");
}
