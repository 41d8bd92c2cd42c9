// The sentences about one failure. They say what a maze tests, and never guess at a cause.
#include "donut/why/failure.hpp"

#include "donut/model/text.hpp"
#include "donut/output/style.hpp"
#include "donut/why/blame.hpp"
#include "donut/why/leads.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace donut {
namespace {

constexpr std::size_t page_width = 100;

std::string shortened(std::string_view line, std::size_t most) {
    const std::string_view start = first_characters(line, most);
    return printable(start) + (start.size() < line.size() ? "…" : "");
}

/// How this failure stands to the one on a real maze.
std::string introduction(const Report& report, const Attempt& failure) {
    const Trial& trial = failure.trial;
    const Attempt* real = real_failure(report.attempts);
    if (trial.is_real()) {
        return trial.group == Group::file
                   ? "No smaller maze fails in the same way, so here is your file.\n"
                   : fmt::format("No small maze fails in the same way, so here is {}.\n",
                                 trial.about);
    }
    std::string_view opening = "Here is the edge case.";
    if (real != nullptr && real->outcome == failure.outcome) {
        opening = "Here is the smallest maze that fails in the same way.";
    } else if (real != nullptr) {
        opening = report.mistake ? "Here is a small maze that shows the same mistake."
                                 : "Here is a small maze that fails in another way, so perhaps by "
                                   "another fault.";
    }
    return fmt::format("{}\nIt was made to test {}.\n", opening, trial.about);
}

std::string what_happened(const Attempt& failure) {
    const Run& run = failure.run;
    const Answer right = failure.trial.maze.right.steps;
    const std::string truth = right ? fmt::format("the answer is {}", *right) : "there is no route";
    const Quote quote = failure.quote.value_or(
        Quote{line_at(run.out, run.out.find_last_not_of("\r\n ") + 1), 0, false});
    if (run.status == 0 && quote.line > 0) {
        const bool plain = !failure.answer || quote.text.ends_with(to_text(failure.answer));
        return fmt::format("Your solver printed {}{}, and {}.\n", in_quotes(quote),
                           plain ? "" : ", read as " + to_text(failure.answer), truth);
    }
    std::string deed = quote.text.empty() ? "printed nothing" : "printed no answer";
    if (run.status != 0) {
        deed = run.status ? fmt::format("ended with status {}", *run.status)
                          : fmt::format("did not end within {:.1f} s", run.seconds);
    }
    const std::string_view lead_in = quote.line > 0 ? "It had printed" : "Its last line was";
    return fmt::format("Your solver {}; {}.\n", deed, truth) +
           (quote.text.empty() ? "" : fmt::format("{} {}.\n", lead_in, in_quotes(quote)));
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

std::string route_sentence(const SolvedMaze& maze, std::string_view path) {
    const Solution& right = maze.right;
    if (!right.steps || right.jumps.size() > 50) {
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

} // namespace

std::string in_quotes(const Quote& quote) { return '"' + shortened(quote.text, 60) + '"'; }

std::string failure_in_brief(const Attempt& attempt) {
    if (attempt.hung()) {
        return fmt::format("no end within {:.1f} s", attempt.run.seconds);
    }
    return attempt.outcome == Outcome::crash
               ? "a crash"
               : to_text(attempt.answer) + " instead of " + to_text(attempt.trial.maze.right.steps);
}

std::string failure_in_full(const Report& report, const Attempt& failure, std::string_view path) {
    const Trial& trial = failure.trial;
    std::string text = introduction(report, failure);
    text += trial.is_real() ? "" : '\n' + trial.text + '\n';
    text += what_happened(failure);
    text += failure.answer ? "" : both_ends_of(failure.run.err);
    text += route_sentence(trial.maze, path);
    for (const std::string& control : passed_controls(trial, report.attempts)) {
        text += fmt::format("It is right on {}.\n", control);
    }
    if (const std::optional<Suspect>& suspect = report.mistake) {
        text += fmt::format("{}: it answers as if {}.\n  {}\n", suspect->mistake->name,
                            fault_of(*suspect), suspect->mistake->cure);
    }
    return text;
}

} // namespace donut
