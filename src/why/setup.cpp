// Looks at the exit status and the complaint, and compares the numbers from run to run.
#include "donut/why/setup.hpp"

#include "donut/why/printout.hpp"

namespace donut {
namespace {

/// Smaller numbers, and the year, stand in titles such as "Advent of Code 2019, day 20".
bool could_be_answer(Steps number) { return number > 20 && number != 2019; }

/// The numbers that could be answers. In the output of a crash, only those under a heading could.
std::vector<Steps> numbers_of(const Attempt& attempt) {
    std::vector<Steps> numbers;
    for (const Value& value : take_apart(attempt.run.out, attempt.trial.maze.right.part).values) {
        const Steps number = as_answer(value.text, {}).value_or(0);
        if (could_be_answer(number) &&
            (attempt.run.status == 0 || value.heading != Heading::none)) {
            numbers.push_back(number);
        }
    }
    return numbers;
}

} // namespace

std::optional<SetupProblem> failure_to_start(const Run& run) {
    // These two are the shell's, for a program that cannot be executed or found.
    if (run.status == 126 || run.status == 127) {
        return {{SetupProblem::Kind::cannot_start, line_at(run.err, 0)}};
    }
    // Most languages pass on the system's words. Java has an exception of that name.
    const std::string errors = lower_case(run.err);
    const std::size_t at = std::min(errors.find("no such file"), errors.find("nosuchfile"));
    if (run.status > 0 && run.out.empty() && at != std::string::npos) {
        return {{SetupProblem::Kind::missing_file, line_at(run.err, at)}};
    }
    return std::nullopt;
}

std::optional<SetupProblem> unchanging_answer(std::span<const Attempt> attempts,
                                              const Trial* file) {
    const auto fixed_at = [](Steps number) {
        return SetupProblem{SetupProblem::Kind::fixed_file, std::to_string(number)};
    };
    const auto is_always_printed = [&](Steps number) {
        return std::ranges::all_of(attempts, [&](const Attempt& attempt) {
            const Printout printout = take_apart(attempt.run.out, attempt.trial.maze.right.part);
            return std::ranges::count(printout.values, std::to_string(number), &Value::text) > 0;
        });
    };
    if (file != nullptr) {
        for (const Answer answer : {file->maze.right.steps, file->maze.other_part.value_or(0)}) {
            if (answer >= 100 && is_always_printed(answer.value_or(0))) {
                return fixed_at(answer.value_or(0));
            }
        }
    }
    // The solver may be wrong on its own file too. Then all that shows is that no number changes.
    const std::vector<Steps> numbers = numbers_of(attempts.front());
    const auto prints_the_same = [&](const Attempt& attempt) {
        return numbers_of(attempt) == numbers;
    };
    if (!behaves_alike(attempts) || !std::ranges::all_of(attempts, prints_the_same)) {
        return std::nullopt;
    }
    if (const Answer answer = attempts.front().answer) {
        return fixed_at(*answer);
    }
    return numbers.empty() ? std::nullopt : std::optional(fixed_at(numbers.back()));
}

bool behaves_alike(std::span<const Attempt> attempts) {
    const auto behaviour = [](const Attempt& attempt) {
        return std::tuple(attempt.run.status, attempt.answered(), attempt.answer);
    };
    return std::ranges::adjacent_find(attempts, std::not_equal_to{}, behaviour) == attempts.end();
}

} // namespace donut
