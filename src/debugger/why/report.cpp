// Words the verdict and the total, and lays out the report.
#include "donut/debugger/why/report.hpp"

#include "donut/debugger/why/setup.hpp"
#include "donut/output/style.hpp"
#include "donut/solver/model/text.hpp"

#include <fmt/format.h>

namespace donut {
namespace {

/// Beside the maze, and blank ones aside.
constexpr std::ptrdiff_t most_lines = 14;

std::string verdict_text(const Evidence& evidence) {
    const std::optional<Attempt>& on_file = evidence.on_file;
    const std::string file =
        on_file ? fmt::format("your file ({})", to_text(on_file->right())) : "";
    const auto of_puzzles = [&](int count) {
        return evidence.puzzles.all == 1
                   ? "the one maze like real inputs that was tried"
                   : fmt::format("{} of {} mazes like real inputs", count, evidence.puzzles.all);
    };
    const auto [failed, tried] = evidence.puzzles;
    switch (evidence.verdict) {
    case Verdict::wrong:
        return "is wrong on " +
               (on_file ? "your file: " + failure_in_brief(*on_file) : of_puzzles(failed));
    case Verdict::wrong_elsewhere:
        return fmt::format("is right on {}, but {}", file,
                           failed > 0 ? "fails on " + of_puzzles(failed)
                                      : "not on mazes of every size");
    case Verdict::wrong_on_trials:
        return fmt::format("is right on {}{}, but fails on {}", on_file ? file + " and on " : "",
                           of_puzzles(tried), counted(evidence.total.failed, "other trial"));
    case Verdict::slow:
        if (!evidence.real_failure) {
            return fmt::format(
                "is slow: it is right on {}, but had to be stopped too often for "
                "the rest to be run. Let it end after its answer, or give it longer with --timeout",
                counted(evidence.total.all, "maze"));
        }
        return fmt::format(
            "is slow: it {}did not end within {:.1f} s on {}. Give it longer with --timeout",
            on_file && !on_file->failed() ? "is right on " + file + ", but " : "",
            evidence.real_failure->run.seconds,
            on_file && on_file->failed() ? "your file" : "a maze like real inputs");
    case Verdict::no_answer:
        return fmt::format("gave no answer on any of the {} mazes that were tried",
                           evidence.total.all);
    case Verdict::right:
        break;
    }
    return fmt::format("is right on all {} mazes", evidence.total.all);
}

std::string not_run_text(const Evidence& evidence) {
    return evidence.not_run == 0 ? "" : fmt::format("; {} more could not be run", evidence.not_run);
}

/// Which line is taken for the answer. On a failure that is said only if it has no heading, and
/// does not follow the mazes.
std::string reading_text(const Report& report) {
    const std::vector<Attempt>& attempts = report.evidence.attempts;
    // Without a file, the largest answer is least likely to be taken for another number.
    const Attempt& quoted = *std::ranges::max_element(attempts, {}, [](const Attempt& one) {
        return std::tuple(one.answered(), one.trial.is_users(), one.answer());
    });
    if (!quoted.quote) {
        return "";
    }
    if (report.failure && (report.evidence.follows_mazes || quoted.quote->has_heading)) {
        return "";
    }
    return fmt::format(
        "Its answer is read from lines such as {}.{}\n", in_quotes(quoted.quote->line),
        report.failure ? " If it is elsewhere, name the text before it with --answer-after." : "");
}

/// A pass does not hide that the solver crashed or hung after it had answered.
std::string unclean_endings(const Report& report) {
    const auto count = std::ranges::count_if(report.evidence.attempts, [](const Attempt& one) {
        return one.run.status != 0 && one.right();
    });
    if (count == 0) {
        return "";
    }
    return fmt::format("On {} it printed the answer, and then failed or had to be stopped{}.\n",
                       counted(count, "maze"), not_run_text(report.evidence));
}

} // namespace

std::string total_text(const Evidence& evidence) {
    return fmt::format("{} fails on {} of {}{}.",
                       evidence.outline ? "At your file's size it" : "It", evidence.total.failed,
                       counted(evidence.total.all, "maze"), not_run_text(evidence));
}

std::string report_text(const Report& report, const Commands& commands, Order order) {
    const Evidence& evidence = report.evidence;
    const std::string verdict = "Your solver " + verdict_text(evidence) + ".\n";
    if (!report.failure) {
        const std::string notes = reading_text(report) + unclean_endings(report);
        return evidence.verdict == Verdict::right ? notes + verdict : verdict + notes;
    }
    const Attempt& failure = *report.failure;
    const Trial& trial = failure.trial;
    const std::string findings =
        verdict + reading_text(report) + cause_text(report, commands) + advice(evidence, commands);
    const std::string heading = caption(report, failure, commands.maze);
    const std::string maze =
        trial.is_small() && !trial.is_users() ? '\n' + trial.drawing + '\n' : "";
    const std::string route = right_route(trial.maze, commands.maze);
    const std::string ending =
        fmt::format("{}\nTo check a fix on this maze alone, add --only {}\nRun it again: {}\n",
                    total_text(evidence), commands.maze, commands.again);
    const auto room =
        most_lines - 1 - std::ranges::count(findings + heading + route + ending, '\n');
    const std::string example =
        heading + maze + what_happened(failure, room) + route + '\n' + ending;
    return order == Order::cause_first ? findings + '\n' + example : example + '\n' + findings;
}

std::string single_maze_text(const Report& report, const Commands& commands) {
    const Evidence& evidence = report.evidence;
    const Attempt& attempt = evidence.attempts.front();
    const std::string reading = reading_text(report);
    if (!attempt.failed()) {
        return fmt::format("{}{}Your solver is right on this maze: {}.\n", reading,
                           unclean_endings(report), to_text(attempt.right()));
    }
    const bool is_wrong = evidence.verdict == Verdict::wrong;
    return fmt::format("{}Your solver {} on this maze: {}.\n{}{}", reading,
                       is_wrong ? "is wrong" : "gave no answer", failure_in_brief(attempt),
                       is_wrong ? right_route(attempt.trial.maze, commands.maze) : "",
                       evidence.verdict == Verdict::slow ? "Give it longer with --timeout.\n"
                                                         : advice(evidence, commands));
}

} // namespace donut
