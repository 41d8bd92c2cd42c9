// Answers the user's question first: is the solver wrong on a real input?
#include "donut/why/report.hpp"

#include "donut/model/text.hpp"
#include "donut/why/blame.hpp"
#include "donut/why/failure.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace donut {
namespace {

constexpr std::string_view move_pasted_maze =
    "a maze that is pasted into the source has to move to a file first";

std::span<const Attempt> attempts_on(Group group, const Report& report) {
    return std::ranges::equal_range(report.attempts, group, {},
                                    [](const Attempt& attempt) { return attempt.trial.group; });
}

std::ptrdiff_t failures_among(std::span<const Attempt> attempts) {
    return std::ranges::count_if(attempts, &Attempt::failed);
}

/// "2 of 4 mazes like real inputs".
std::string puzzle_tally(std::span<const Attempt> puzzles) {
    if (puzzles.size() == 1 && puzzles.front().failed()) {
        return "the one maze like real inputs that was tried";
    }
    return fmt::format("{} of {} mazes like real inputs", failures_among(puzzles), puzzles.size());
}

std::string slow_verdict(const Report& report, const Attempt& real) {
    const bool right_where_ended = std::ranges::all_of(
        report.attempts, [](const Attempt& one) { return !one.failed() || one.hung(); });
    return fmt::format("Your solver is slow: it did not end within {:.1f} s on {}.\n"
                       "Wherever it ended it was right{}. Give it longer with --timeout.\n",
                       real.run.seconds, real.trial.about,
                       right_where_ended ? "" : ", edge cases aside");
}

std::string verdict(const Report& report) {
    const auto puzzles = attempts_on(Group::puzzle, report);
    const bool has_file = !attempts_on(Group::file, report).empty();
    const Attempt* real = real_failure(report.attempts);
    if (real == nullptr) {
        return fmt::format("Your solver is right on {}every maze like the puzzle's ({} tried).\n"
                           "It fails only on an edge case that real inputs do not have.\n",
                           has_file ? "your file, and on " : "", puzzles.size());
    }
    if (is_only_slow(report.attempts)) {
        return slow_verdict(report, *real);
    }
    if (!report.followed_mazes && failures_among(report.attempts) == std::ssize(report.attempts)) {
        return "Your solver gave no right answer, not even on a plain corridor.\n";
    }
    if (real->trial.group == Group::file) {
        return fmt::format("Your solver is wrong on your file ({}), and on {}.\n"
                           "This is the bug to mend.\n",
                           failure_in_brief(*real), puzzle_tally(puzzles));
    }
    if (has_file) {
        return fmt::format("Your solver is right on your file, but wrong on {}.\n"
                           "It would fail on other people's inputs: this is the bug to mend.\n",
                           puzzle_tally(puzzles));
    }
    return fmt::format("Your solver is wrong on {}.\nThis is the bug to mend.\n",
                       puzzle_tally(puzzles));
}

/// A line for each thing that it fails on, or just one if it fails on all.
std::vector<std::string> failure_lines(std::span<const Attempt> attempts, const Oddities& usual) {
    if (attempts.size() > 1 && failures_among(attempts) == std::ssize(attempts)) {
        return {fmt::format("on {} mazes, the first with {}",
                            attempts.size() == 2 ? "both" : fmt::format("all {}", attempts.size()),
                            failure_in_brief(attempts.front()))};
    }
    std::vector<std::string> lines;
    std::set<std::string_view> listed;
    for (const Attempt& attempt : attempts) {
        const Trial& trial = attempt.trial;
        if (attempt.failed() && listed.insert(trial.about).second) {
            const bool edge_case = !trial.is_real() && is_edge_case(trial, usual);
            lines.push_back(fmt::format("{} on {}{}", failure_in_brief(attempt), trial.about,
                                        edge_case ? " (an edge case)" : ""));
        }
    }
    return lines;
}

std::string group_lines(Group group, const Report& report, Paint paint) {
    const auto attempts = attempts_on(group, report);
    const auto skipped = std::ranges::count(report.skipped, group);
    if (attempts.empty()) {
        return skipped == 0 ? "" : fmt::format("{:10}not run\n", name(group));
    }
    if (failures_among(attempts) == 0) {
        return fmt::format("{:10}{}{}\n", name(group), paint("32", "ok"),
                           skipped == 0 ? "" : fmt::format(", with {} not run", skipped));
    }
    std::string text;
    for (const std::string& line : failure_lines(attempts, usual_oddities(report.attempts))) {
        text += fmt::format("{:10}{} {}\n", text.empty() ? name(group) : "",
                            paint("1;31", "wrong:"), line);
    }
    return text;
}

/// The largest answer is the least likely to be mistaken for another number on its line.
std::string where_it_is_read(const Report& report) {
    const Attempt& sample = *std::ranges::max_element(report.attempts, {}, [](const Attempt& one) {
        return std::pair(!one.failed(), one.answer);
    });
    if (!sample.answer) {
        return "";
    }
    const Quote& quote = *sample.quote;
    return fmt::format("Its answer is read from lines such as {} (line {} of its {}).\n",
                       in_quotes(quote), quote.line,
                       quote.on_standard_error ? "standard error" : "output");
}

/// For a solver in whose output no number followed the mazes.
std::string how_to_reach_it(const Report& report, const Commands& commands) {
    std::string text;
    if (std::ranges::all_of(report.attempts, &Attempt::hung)) {
        text += "If it needs longer to build or to start, give it that with --timeout.\n";
    }
    if (commands.in_place.empty()) {
        return text + fmt::format("With --in-place, FILE must be the file that it reads;\n  {}.\n",
                                  move_pasted_maze);
    }
    return text +
           fmt::format("If it reads a fixed file, it never saw these mazes. Then run:\n  {}\n",
                       printable(commands.in_place));
}

} // namespace

std::string report_text(const Report& report, const Commands& commands, Paint paint) {
    std::string table;
    for (int group = 0; group <= static_cast<int>(Group::file); ++group) {
        table += group_lines(static_cast<Group>(group), report, paint);
    }
    table += where_it_is_read(report);
    if (!report.failure) {
        return fmt::format("{}\nYour solver is right on all {} mazes.\n", table,
                           report.attempts.size());
    }
    std::string text = fmt::format("{}\n{}\n{}", verdict(report), table,
                                   failure_in_full(report, *report.failure, commands.maze));
    text += report.followed_mazes ? "" : how_to_reach_it(report, commands);
    if (commands.again.find(commands.maze) == std::string::npos) {
        text += fmt::format("The maze is saved as {}.\n", commands.maze);
    }
    return text + fmt::format("Run it again: {}\n", printable(commands.again));
}

InputError refusal_for(const Obstacle& obstacle, const Commands& commands) {
    const bool in_place = commands.in_place.empty();
    if (obstacle.kind == Obstacle::Kind::cannot_start) {
        return InputError({"the solver's command cannot start: " + obstacle.evidence});
    }
    if (obstacle.kind == Obstacle::Kind::missing_file) {
        return InputError(
            {"the solver's command cannot find a file: " + obstacle.evidence},
            {{"the command runs in the current folder"},
             {in_place ? "with --in-place, FILE must be the file that the solver reads"
                       : "if that is its input, put yours there and run: " + commands.in_place}});
    }
    return InputError(
        {fmt::format("the solver answers {} on every maze, as if from a fixed file",
                     obstacle.evidence)},
        {{in_place ? "with --in-place, FILE must be the file that it reads; if it is built in, "
                     "the command must build too"
                   : "to put each maze in that file's place, run: " + commands.in_place},
         {std::string(move_pasted_maze)}});
}

std::vector<Diagnostic> warning_for(const Doubt& doubt, std::string_view command) {
    return {
        {fmt::format(
            R"(the solver prints "{}" and "{}" for one maze, and either could be its answer; the verdict is about the first)",
            doubt.taken.text, doubt.other.text)},
        {fmt::format("to read the other{}, run: {}",
                     doubt.text_before_other.empty() ? ", print some TEXT of your choice before it"
                                                     : "",
                     command)}};
}

} // namespace donut
