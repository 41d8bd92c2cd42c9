// Looks at the exit status and the complaint, and compares the numbers from run to run.
#include "donut/debugger/why/setup.hpp"

#include "donut/debugger/why/printout.hpp"
#include "donut/debugger/why/reader.hpp"
#include "donut/solver/model/text.hpp"

#include <fmt/format.h>

namespace donut {
namespace {

/// Small numbers, and the year, stand in titles such as "Advent of Code 2019, day 20". Before a
/// crash, only a number that is called an answer could be one. No route is given as 0.
std::vector<Steps> possible_answers(const TrialRun& one) {
    std::vector<Steps> numbers;
    for (const Value& value : values_in(one, Channel::out)) {
        const Steps number = value.number.value_or(0);
        const bool may_be_title = value.look == Look::ordinary && (number <= 20 || number == 2019);
        if (!may_be_title && (one.run.status == 0 || value.is_named)) {
            numbers.push_back(number);
        }
    }
    return numbers;
}

/// The number that seems to come from a fixed file, or 0.
Steps fixed_number(Runs runs, const std::optional<Trial>& file) {
    for (const Answer answer :
         {file ? file->maze.right.steps : 0, file ? file->maze.other_part.value_or(0) : 0}) {
        const auto prints_it = [&](const TrialRun& one) {
            return std::ranges::count(values_in(one, Channel::out), answer, &Value::number) > 0;
        };
        if (answer >= 100 && std::ranges::all_of(runs, prints_it)) {
            return answer.value_or(0);
        }
    }
    // The solver may be wrong on its own file too. Then all that shows is that no number changes.
    const std::vector<Steps> numbers = possible_answers(runs.front());
    const bool never_changes = std::ranges::all_of(runs, [&](const TrialRun& one) {
        return !one.run.has_read_input && possible_answers(one) == numbers;
    });
    return never_changes && !numbers.empty() ? std::ranges::max(numbers) : 0;
}

/// Whether the fixed number just stands beside the solver's own answer, as in "412 (expected 396)".
/// A time is another number too, so there must be some sign that the solver sees the mazes.
bool has_own_answer(const Reading& reading, Steps fixed, const std::optional<Trial>& file) {
    const bool may_be_expected = file && file->maze.right.steps == fixed;
    const Answer first = reading.attempts.front().answer();
    return std::ranges::any_of(reading.attempts, [&](const Attempt& one) {
        if (!one.quote || one.answer() == fixed) {
            return false;
        }
        const bool changes_under_heading = one.quote->has_heading && one.answer() != first;
        return changes_under_heading || (may_be_expected && one.run.has_read_input);
    });
}

std::string how_to_reach_it(bool is_in_place) {
    const char* cure = is_in_place
                           ? "FILE must be the file that it reads, or that the command builds in"
                           : "if it reads a fixed file, name that as FILE and add --in-place";
    return fmt::format("{}; a maze that is pasted into the source has to move to a file first",
                       cure);
}

} // namespace

void check_start(const Run& run, bool is_in_place) {
    // These two are the shell's, for a program that cannot be executed or found.
    if (run.status == 126 || run.status == 127) {
        throw InputError({"the solver's command cannot start: " + line_at(run.err, 0)});
    }
    // Most languages pass on the system's words. Java has an exception of that name.
    const std::string errors = lower_case(run.err);
    const std::size_t at = std::min(errors.find("no such file"), errors.find("nosuchfile"));
    if (run.status > 0 && run.out.empty() && at != std::string::npos) {
        throw InputError(
            {"the solver's command cannot find a file: " + line_at(run.err, at)},
            {{"the command runs in the current folder"}, {how_to_reach_it(is_in_place)}});
    }
}

void check_input(Runs runs, const Plan& plan) {
    const Steps number = runs.size() == 3 ? fixed_number(runs, plan.file) : 0;
    if (number == 0) {
        return;
    }
    const Reading reading = read_answers(runs, plan.answer_after);
    if (!reading.follows_mazes && !has_own_answer(reading, number, plan.file)) {
        throw InputError(
            {fmt::format("the solver prints {} for every maze, as if it read a fixed file",
                         number)},
            {{how_to_reach_it(plan.is_in_place)}});
    }
}

std::string advice(const Evidence& evidence, const Commands& commands) {
    if (evidence.verdict != Verdict::no_answer) {
        return "";
    }
    const bool has_read =
        std::ranges::any_of(evidence.attempts, &Run::has_read_input, &Attempt::run);
    const char* about_path =
        commands.has_path ? "" : " If it takes a file's name, add {} to its command.";
    if (evidence.count(Outcome::crash) > 0) { // Its error says more than any other advice could.
        return has_read ? "" : fmt::format("Nothing shows that it read the mazes.{}\n", about_path);
    }
    const std::string text =
        evidence.count(Outcome::silence) == 0
            ? "If it needs longer to build or to start, give it that with --timeout.\n"
            : "The answer must be printed; a number that is the same on every maze does not "
              "count.\n"
              "If it is printed, name the text before it with --answer-after. If it goes to a "
              "file, end the command with `; cat THAT_FILE`.\n";
    return has_read ? text
                    : fmt::format("Nothing shows that it read the mazes: {}.{}\n{}",
                                  how_to_reach_it(commands.is_in_place), about_path, text);
}

} // namespace donut
