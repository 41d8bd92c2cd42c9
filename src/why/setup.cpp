// Looks at the exit status and the complaint, and compares the numbers from run to run.
#include "donut/why/setup.hpp"

#include "donut/model/text.hpp"
#include "donut/why/printout.hpp"

namespace donut {
namespace {

/// Small numbers, and the year, stand in titles such as "Advent of Code 2019, day 20". Before a
/// crash, only a number that is called an answer could be one. No route is given as 0.
std::vector<Steps> possible_answers(const Attempt& attempt) {
    std::vector<Steps> numbers;
    for (const Value& value : values_in(attempt, Channel::out)) {
        const Steps number = value.number.value_or(0);
        const bool may_be_title = value.look == Look::ordinary && (number <= 20 || number == 2019);
        if (!may_be_title && (attempt.run.status == 0 || value.is_named)) {
            numbers.push_back(number);
        }
    }
    return numbers;
}

} // namespace

std::optional<SetupProblem> failure_to_start(const Run& run) {
    // These two are the shell's, for a program that cannot be executed or found.
    if (run.status == 126 || run.status == 127) {
        return {{SetupProblem::Cause::cannot_start, line_at(run.err, 0)}};
    }
    // Most languages pass on the system's words. Java has an exception of that name.
    const std::string errors = lower_case(run.err);
    const std::size_t at = std::min(errors.find("no such file"), errors.find("nosuchfile"));
    if (run.status > 0 && run.out.empty() && at != std::string::npos) {
        return {{SetupProblem::Cause::missing_file, line_at(run.err, at)}};
    }
    return std::nullopt;
}

std::optional<SetupProblem> unchanging_answer(std::span<const Attempt> attempts,
                                              const std::optional<Trial>& file) {
    const auto fixed_at = [](Steps number) {
        return SetupProblem{SetupProblem::Cause::fixed_file, std::to_string(number)};
    };
    const auto is_always_printed = [&](Steps number) {
        return std::ranges::all_of(attempts, [&](const Attempt& one) {
            return std::ranges::count(values_in(one, Channel::out), number, &Value::number) > 0;
        });
    };
    if (file) {
        for (const Answer answer : {file->maze.right.steps, file->maze.other_part.value_or(0)}) {
            if (answer >= 100 && is_always_printed(answer.value_or(0))) {
                return fixed_at(answer.value_or(0));
            }
        }
    }
    // The solver may be wrong on its own file too. Then all that shows is that no number changes.
    const std::vector<Steps> numbers = possible_answers(attempts.front());
    const bool never_changes = std::ranges::all_of(attempts, [&](const Attempt& one) {
        return !one.run.has_read_input && possible_answers(one) == numbers;
    });
    const Steps largest = numbers.empty() ? 0 : std::ranges::max(numbers);
    return never_changes && largest > 0 ? std::optional(fixed_at(largest)) : std::nullopt;
}

} // namespace donut
