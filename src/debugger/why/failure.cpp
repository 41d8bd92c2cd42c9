// The sentences about one failure. They say what a maze has, and never guess at a cause.
#include "donut/debugger/why/report.hpp"

#include "donut/debugger/why/printout.hpp"
#include "donut/output/style.hpp"
#include "donut/solver/model/text.hpp"

#include <fmt/format.h>

namespace donut {
namespace {

std::string shortened(std::string_view line) {
    const std::string_view start = first_characters(line, 200);
    return printable(start) + (start.size() < line.size() ? "…" : "");
}

/// Python puts the place of an error last, and JavaScript and Java put it first.
std::string both_ends_of(std::string_view errors, std::ptrdiff_t room) {
    std::vector<std::string_view> lines = split(errors, '\n');
    std::erase(lines, "");
    const std::ptrdiff_t head = (room - 1) / 3;
    const std::ptrdiff_t left_out = std::ssize(lines) - (room - 1);
    const std::string gap = fmt::format("[{} more lines]", left_out);
    if (left_out > 1) {
        *lines.erase(lines.begin() + head, lines.begin() + head + left_out - 1) = gap;
    }
    std::string text;
    for (const std::string_view line : lines) {
        text += "  " + shortened(line.substr(line.starts_with('\t') ? 1 : 0)) + '\n';
    }
    return text;
}

std::string truth_about(const Attempt& attempt) {
    return attempt.right() ? "the answer is " + to_text(attempt.right()) : "there is no route";
}

/// For a run without an answer. Completes "Your solver".
std::string ending_of(const Run& run) {
    if (!run.status) {
        return fmt::format("did not end within {:.1f} s", run.seconds);
    }
    return run.status == 0 ? "printed no answer" : fmt::format("ended with status {}", *run.status);
}

/// What is rare about the maze, if that ties it to the user's failing file or sets it apart from
/// all.
std::string rarity_of(const Report& report, const Attempt& failure) {
    const std::optional<Attempt>& on_file = report.evidence.on_file;
    const bool seeks_cause = on_file && on_file->failed() && !report.mistake && !report.pattern;
    for (const Trait* trait : rare_traits_of(failure.trial.maze)) {
        if (seeks_cause && trait->measure(on_file->trial.maze) != 0) {
            return fmt::format(" Your file too is a maze whose {}.", trait->clause);
        }
        if (trait->rarity == Rarity::in_no_real_input) {
            return fmt::format(" We know of no real input whose {}.", trait->clause);
        }
    }
    return "";
}

} // namespace

std::string in_quotes(std::string_view line) { return '"' + shortened(line) + '"'; }

std::string failure_in_brief(const Attempt& attempt) {
    if (!attempt.answered()) {
        return fmt::format("it {}, and {}", ending_of(attempt.run), truth_about(attempt));
    }
    const SolvedMaze& maze = attempt.trial.maze;
    const Answer answer = attempt.answer();
    const std::string text =
        fmt::format("{} instead of {}", to_text(answer), to_text(attempt.right()));
    const bool is_other_part = answer && maze.other_part.value_or(std::nullopt) == answer;
    return is_other_part ? fmt::format("{}. Its {} is the answer to part {}", text, *answer,
                                       maze.right.part == Part::one ? 2 : 1)
                         : text;
}

std::string caption(const Report& report, const Attempt& failure, std::string_view path) {
    const Trial& trial = failure.trial;
    if (trial.is_users()) {
        return "No smaller maze was found that shows this, so what follows is about your file.\n";
    }
    if (!trial.is_small()) {
        return fmt::format(
            "It fails on a maze that tests {}. That is too large to print; it is saved as {}.{}\n",
            trial.about, path, rarity_of(report, failure));
    }
    return fmt::format(
        "It {} on this maze, which tests {}.{}{}\n", failure.hung() ? "hangs" : "fails",
        trial.about, rarity_of(report, failure),
        trial.is_stretched ? " The numbers here are for its stretched form, which is saved." : "");
}

std::string what_happened(const Attempt& failure, std::ptrdiff_t room) {
    const Run& run = failure.run;
    const std::string out = text_of(run, Channel::out);
    std::string text;
    if (const std::optional<Quote>& quote = failure.quote) {
        const bool is_plain = !quote->answer || quote->line.ends_with(to_text(quote->answer));
        text =
            fmt::format("Your solver printed {}{}, and {}.{}", in_quotes(quote->line),
                        is_plain ? "" : ", read as " + to_text(quote->answer), truth_about(failure),
                        run.status == 0 ? "" : " Then it " + ending_of(run) + '.');
    } else {
        const std::size_t last = out.find_last_not_of(" \t\r\n");
        text = fmt::format("Your solver {}; {}.{}", ending_of(run), truth_about(failure),
                           last == std::string::npos
                               ? ""
                               : " Its last line was " + in_quotes(line_at(out, last)) + '.');
    }
    if (run.lost_its_middle && failure.outcome == Outcome::silence) {
        text += " The middle of its long output was dropped, so an answer there would be missed.";
    }
    const bool errors_may_help = run.status != 0 || !failure.answer();
    const std::string errors = errors_may_help && room > 1 ? both_ends_of(run.err, room) : "";
    return text + (errors.empty() ? "\n" : " Its standard error:\n" + errors);
}

std::string legs_of(const PortalGraph& graph, const Solution& route) {
    std::string text = "AA";
    for_each_leg(graph, route, [&](const Leg& leg) {
        const Port& from = graph.ports[leg.from];
        if (leg.move == Move::walk) {
            text += ", " + counted(leg.steps, "step");
        } else if (route.part == Part::one) {
            text += fmt::format(", through {}", from.label.text());
        } else {
            text += fmt::format(", {} {} to level {}", from.label.text(),
                                from.side == Side::inner ? "down" : "up", leg.level);
        }
    });
    return text + ", ZZ";
}

std::string right_route(const SolvedMaze& maze, std::string_view path) {
    constexpr std::size_t most_jumps = 8; // These fill about three lines of a terminal.
    const Solution& right = maze.right;
    if (!right.steps || right.jumps.size() > most_jumps) {
        return fmt::format("To see {}: donut {} -p {} {}\n",
                           right.steps ? "the route" : "how far one can get",
                           right.steps ? "route" : "draw", number(right.part), path);
    }
    return fmt::format("The route: {}.{}\n", legs_of(maze.graph, right),
                       right.jumps.empty() ? "" : " Each jump is 1 step more.");
}

} // namespace donut
