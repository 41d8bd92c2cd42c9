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

/// In a line, # is its value, <t> a count, and @ the part. After a '|' it goes to standard error.
struct Printout {
    Part part;
    std::vector<std::string> lines = {};
    std::size_t answer_line = 0;
    Slip slip = nullptr;
    Steps debug_surplus = 0;

    std::vector<TrialRun> runs() const {
        Dice dice(1);
        std::vector<TrialRun> attempts;
        for (const Answers& maze : trial_answers) {
            TrialRun& attempt = attempts.emplace_back(run_on(maze, part, {0, ""}));
            const Steps right = attempt.right().value();
            const std::string answer = slip != nullptr
                                           ? slip(right, attempt.trial.maze.other_part->value())
                                           : std::to_string(right);
            for (std::size_t i = 0; i < lines.size(); ++i) {
                std::string line =
                    replaced(lines[i], "#",
                             i == answer_line ? answer : std::to_string(right + debug_surplus));
                line = replaced(replaced(line, "@", std::to_string(number(part))), "<t>",
                                std::to_string(dice.roll(100, 999) * 100));
                (line.starts_with('|') ? attempt.run.err : attempt.run.out) += line + '\n';
            }
        }
        return attempts;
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
    const std::vector<std::string> debug_lines{"ZZ at #",
                                               "reached ZZ after # steps",
                                               "# tiles",
                                               "[debug] best=#",
                                               "Part @: reached ZZ at #",
                                               "found # at level 0",
                                               "|dist #",
                                               "|#"};
    const std::vector<std::string> named{"Part @: #",  "Answer: #",        "The answer is #",
                                         "Part @:\n#", "result = # steps", "Part @: # (<t> ms)",
                                         "|Answer: #"};
    const std::vector<std::string> unnamed{"#",
                                           "Some(#)",
                                           "Steps: #",
                                           "# steps",
                                           "Part @ steps: #",
                                           "Part @ gave #",
                                           "Part @ (2019): #",
                                           "Shortest path is # long"};
    const std::vector<std::string> footers{
        "", "Done", "took <t> ms", "Day 20", "visited <t> states", "<t>", "None", "|<t> tiles"};
    Dice dice(31);
    const auto pick = [&](const auto& choices) {
        return choices[dice.roll(0, static_cast<int>(choices.size()) - 1)];
    };
    int verdicts = 0;
    constexpr int rounds = 5000;
    for (int round = 0; round < rounds; ++round) {
        const bool is_named = dice.roll(0, 1) == 1;
        const bool is_right = dice.roll(0, 2) == 0;
        const std::string debug = pick(debug_lines);
        const std::string answer = pick(is_named ? named : unnamed);
        const std::string footer = pick(footers);
        Printout printout{pick(std::array{Part::one, Part::two}), {debug}};
        printout.lines.insert(printout.lines.begin() + dice.roll(0, 1), footer);
        printout.answer_line = dice.roll(0, 2);
        printout.lines.insert(printout.lines.begin() + printout.answer_line, answer);
        printout.slip = is_right ? nullptr : pick(slips);
        printout.debug_surplus = pick(std::array{0, 0, 1, 50});
        const std::vector<TrialRun> attempts = printout.runs();
        const Reading reading = read_answers(attempts, "");
        // The doubt that is left: nothing is named, and the last value is always right. A sentence
        // that never changes holds no value, and one with part 2 is no rival to part 1.
        const bool is_debug_later =
            std::ranges::find(printout.lines, debug) > std::ranges::find(printout.lines, answer);
        const bool is_answer_unseen = (printout.slip == always_42 && answer != "#") ||
                                      (printout.slip == swapped && printout.part == Part::one);
        const bool is_last_right =
            printout.debug_surplus == 0 &&
            (is_answer_unseen || (is_debug_later && !debug.starts_with('|')));
        if (!reading.question && (is_right || is_named || !is_last_right)) {
            CAPTURE(round, number(printout.part), attempts[3].run.out, attempts[3].run.err);
            CHECK(passes(reading) == is_right);
            ++verdicts;
        }
    }
    CHECK(2 * verdicts > rounds);
}

TEST_CASE("there is no question where the look settles it") {
    for (const Printout& printout :
         {Printout{Part::two, {"Part 2: #", "# tiles", "visited <t> states"}, 0},
          Printout{Part::two, {"answer: # at level 0", "<t>"}, 0},
          Printout{Part::two, {"ZZ at #", "#", "|dist #"}, 1},
          Printout{Part::two, {"ZZ at #", "Part 2 steps: #"}, 1},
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
                        "answer:\" just before it, "
                        "and add: --answer-after 'Part 1 answer:'"));
}
