// The sentences about one failure. They say what a maze has, and never guess at a cause.
#include "donut/why/report.hpp"

#include "donut/model/text.hpp"
#include "donut/why/printout.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace donut {
namespace {

constexpr std::size_t page_width = 100;

std::string shortened(std::string_view line, std::size_t most) {
    const std::string_view start = first_characters(line, most);
    return printable(start) + (start.size() < line.size() ? "…" : "");
}

/// Python puts the cause last, and JavaScript and Java put it first.
std::string both_ends_of(std::string_view errors) {
    constexpr std::ptrdiff_t kept = 6;
    std::vector<std::string> lines;
    while (!errors.empty()) {
        const std::string_view line = errors.substr(0, errors.find('\n'));
        errors.remove_prefix(std::min(line.size() + 1, errors.size()));
        if (!line.empty()) {
            lines.push_back(shortened(line.substr(line.starts_with('\t') ? 1 : 0), 2 * page_width));
        }
    }
    if (const std::ptrdiff_t spare = std::ssize(lines) - 2 * kept; spare > 1) {
        *lines.erase(lines.begin() + kept, lines.end() - kept - 1) =
            fmt::format("[{} more lines]", spare);
    }
    return lines.empty() ? ""
                         : fmt::format("Its standard error:\n  {}\n", fmt::join(lines, "\n  "));
}

std::string truth_about(const Attempt& attempt) {
    const Answer right = attempt.trial.maze.right.steps;
    return right ? fmt::format("the answer is {}", *right) : "there is no route";
}

/// For a run without an answer. Completes "Your solver".
std::string ending_of(const Run& run) {
    if (!run.status) {
        return fmt::format("did not end within {:.1f} s", run.seconds);
    }
    return run.status == 0 ? "printed no answer" : fmt::format("ended with status {}", *run.status);
}

/// Completes "a maze".
std::string description(const Report& report, const Attempt& failure) {
    if (report.pattern) {
        return "whose " + report.pattern->clause();
    }
    return fmt::format("that tests {}", failure.trial.about);
}

/// What the reader should know before taking this failure for the one on a real input.
std::string caveat(const Report& report, const Attempt& failure) {
    const Attempt* real = real_failure(report.attempts);
    if (real != nullptr && real->outcome != failure.outcome && !report.mistake && !report.pattern) {
        return fmt::format(
            "It fails there in another way than on {}, so perhaps by another fault.\n",
            real->trial.group == Group::file ? "your file" : "a maze like real inputs");
    }
    for (const Trait* trait : rare_traits_of(failure.trial.maze)) {
        if (trait->rarity == Rarity::in_no_real_input) {
            return fmt::format("We know of no real input whose {}.\n", trait->clause);
        }
    }
    return "";
}

} // namespace

std::string in_quotes(std::string_view line) { return '"' + shortened(line, 2 * page_width) + '"'; }

std::string failure_in_brief(const Attempt& attempt) {
    const Answer right = attempt.trial.maze.right.steps;
    return attempt.answered()
               ? fmt::format("{} instead of {}", to_text(attempt.answer()), to_text(right))
               : fmt::format("it {}, and {}", ending_of(attempt.run), truth_about(attempt));
}

std::string failing_maze(const Report& report, const Attempt& failure, std::string_view path) {
    const Trial& trial = failure.trial;
    if (trial.group == Group::file) {
        return "No smaller maze was found that shows this, so what follows is about your file.\n";
    }
    const std::string caption = fmt::format("a maze {}.\n", description(report, failure));
    if (!trial.is_small()) {
        return fmt::format("It fails on {}That is too large to print; it is saved as {}.\n{}",
                           caption, path, caveat(report, failure));
    }
    return fmt::format("Here is {}{}\n{}\n{}", caption, caveat(report, failure), trial.drawing,
                       trial.is_stretched ? "The saved maze is this one stretched to your file's "
                                            "outline, and the numbers here are for that.\n"
                                          : "");
}

std::string what_happened(const Attempt& failure) {
    const Run& run = failure.run;
    const std::string truth = truth_about(failure);
    const std::string ending = ending_of(run);
    const std::string errors = run.status == 0 && failure.answer() ? "" : both_ends_of(run.err);
    if (const std::optional<Quote>& quote = failure.quote; quote) {
        const bool is_plain = !failure.answer() || quote->line.ends_with(to_text(failure.answer()));
        return fmt::format("Your solver printed {}{}, and {}.\n{}{}", in_quotes(quote->line),
                           is_plain ? "" : ", read as " + to_text(failure.answer()), truth,
                           run.status == 0 ? "" : "Then it " + ending + ".\n", errors);
    }
    const std::size_t last = run.out.find_last_not_of(" \t\r\n");
    const bool is_silent = last == std::string::npos;
    return fmt::format(
        "Your solver {}; {}.\n{}{}{}", ending, truth,
        run.lost_its_middle()
            ? "The middle of its long output was dropped, and may have held the answer.\n"
            : "",
        is_silent ? "" : "Its last line was " + in_quotes(line_at(run.out, last)) + ".\n", errors);
}

std::string right_route(const SolvedMaze& maze, std::string_view path) {
    constexpr std::size_t most_jumps = 8; // These take about three lines.
    const Solution& right = maze.right;
    if (!right.steps || right.jumps.size() > most_jumps) {
        return fmt::format("To see {}: donut {} -p {} {}\n",
                           right.steps ? "the route" : "how far one can get",
                           right.steps ? "route" : "draw", number(right.part), path);
    }
    std::string text = "The route: AA";
    const auto add = [&](const std::string& part) {
        const bool fits = text.size() - (text.rfind('\n') + 1) + part.size() + 3 <= page_width;
        text += (fits ? ", " : ",\n  ") + part;
    };
    for_each_leg(maze.graph, right, [&](const Leg& leg) {
        const Port& from = maze.graph.ports[leg.from];
        if (leg.move == Move::walk) {
            add(counted(leg.steps, "step"));
        } else if (right.part == Part::one) {
            add(fmt::format("through {}", from.label.text()));
        } else {
            add(fmt::format("{} {} to level {}", from.label.text(),
                            from.side == Side::inner ? "down" : "up", leg.level));
        }
    });
    add("ZZ");
    return text + (right.jumps.empty() ? ".\n" : ".\nEach jump is 1 step more.\n");
}

} // namespace donut
