// Looks at the exit status and the complaint, and compares the numbers from run to run.
#include "donut/why/obstacle.hpp"

#include "donut/why/printout.hpp"

#include <cctype>
#include <system_error>

namespace donut {
namespace {

/// Without timings, which differ even on one maze, and without numbers that mean no route.
std::vector<Steps> numbers_of(const Attempt& attempt) {
    std::vector<Steps> numbers;
    for (const Value& value : take_apart(attempt.run.out, attempt.trial.maze.right.part).values) {
        if (const Answer number = as_answer(value.text, {})) {
            numbers.push_back(*number);
        }
    }
    return numbers;
}

/// Smaller numbers, and the year, stand in headings such as "Advent of Code 2019, day 20".
bool could_be_real_answer(Steps number) { return number >= 100 && number != 2019; }

} // namespace

std::optional<Obstacle> failure_to_start(const Run& run) {
    // These two are the shell's, for a program that cannot be executed or found.
    if (run.status == 126 || run.status == 127) {
        return {{Obstacle::Kind::cannot_start, line_at(run.err, 0)}};
    }
    // An interpreter or the solver itself passes on the system's words, in either case.
    const std::string words = std::make_error_code(std::errc::no_such_file_or_directory).message();
    const auto found = std::ranges::search(run.err, words, [](unsigned char a, unsigned char b) {
        return std::tolower(a) == std::tolower(b);
    });
    if (run.status > 0 && run.out.empty() && !found.empty()) {
        return {{Obstacle::Kind::missing_file, line_at(run.err, found.begin() - run.err.begin())}};
    }
    return std::nullopt;
}

std::optional<Obstacle> unchanging_answer(std::span<const Attempt> attempts, const Trial* file) {
    std::vector<std::vector<Steps>> printed(attempts.size());
    std::ranges::transform(attempts, printed.begin(), numbers_of);
    const auto fixed_at = [](Steps number) {
        return Obstacle{Obstacle::Kind::fixed_file, std::to_string(number)};
    };
    const auto is_always_printed = [&](Answer answer) {
        return std::ranges::all_of(printed, [&](const std::vector<Steps>& numbers) {
            return std::ranges::count(numbers, answer) > 0;
        });
    };
    if (file != nullptr) {
        for (const Answer answer : {file->maze.right.steps, file->maze.other_part.value_or(0)}) {
            if (answer && could_be_real_answer(*answer) && is_always_printed(answer)) {
                return fixed_at(*answer);
            }
        }
    }
    // It may be wrong on its file too. Then all that shows is that no number changes.
    const std::vector<Steps>& numbers = printed.front();
    if (std::ranges::count(printed, numbers) < std::ssize(printed)) {
        return std::nullopt;
    }
    if (const Answer answer = attempts.front().answer) {
        return fixed_at(*answer);
    }
    const auto large = std::ranges::find_if(numbers, could_be_real_answer);
    return large != numbers.end() ? std::optional(fixed_at(*large)) : std::nullopt;
}

} // namespace donut
