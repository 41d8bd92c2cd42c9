// Words the verdict and the cause, and lays out the report.
#include "donut/why/report.hpp"

#include "donut/model/text.hpp"
#include "donut/why/leads.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace donut {
namespace {

std::string how_to_reach_it(bool is_in_place) {
    return fmt::format("{}; a maze that is pasted into the source has to move to a file first",
                       is_in_place
                           ? "with --in-place, FILE must be the file that it reads, and the "
                             "command must build it in if need be"
                           : "if it reads a fixed file, name that as FILE and add --in-place");
}

std::span<const Attempt> attempts_in(Group group, const Report& report) {
    if (group == Group::puzzle && report.outline) {
        return report.unstretched_puzzles;
    }
    return std::ranges::equal_range(report.attempts, group, {},
                                    [](const Attempt& attempt) { return attempt.trial.group; });
}

std::ptrdiff_t failures_among(std::span<const Attempt> attempts) {
    return std::ranges::count_if(attempts, &Attempt::failed);
}

/// "2 of 4 mazes like real inputs".
std::string puzzle_tally(std::ptrdiff_t count, const Report& report) {
    const std::size_t tried = attempts_in(Group::puzzle, report).size();
    return tried == 1 ? "the one maze like real inputs that was tried"
                      : fmt::format("{} of {} mazes like real inputs", count, tried);
}

std::string slow_text(const Report& report, const Attempt& real) {
    const auto wrong = std::ranges::count_if(
        report.attempts, [](const Attempt& one) { return one.failed() && !one.hung(); });
    const auto passed = std::ssize(report.attempts) - failures_among(report.attempts);
    return fmt::format(
        "Your solver is slow: it did not end within {:.1f} s on {}.\nIt was right on {}{}. Give it "
        "longer with --timeout.\n",
        real.run.seconds, real.trial.group == Group::file ? "your file" : "a maze like real inputs",
        counted(passed, "maze"),
        wrong == 0 ? ", and wrong on none where it ended"
                   : fmt::format(", and wrong on {} with a rare trait that this one lacks", wrong));
}

std::string verdict_text(const Report& report, const Attempt& failure) {
    const auto on_file = attempts_in(Group::file, report);
    const auto puzzles = attempts_in(Group::puzzle, report);
    const std::string right_on_file =
        on_file.empty() ? ""
                        : fmt::format("your file ({})", to_text(on_file[0].trial.maze.right.steps));
    const std::string failed_puzzles = puzzle_tally(failures_among(puzzles), report);
    switch (report.verdict) {
    case Verdict::wrong:
        return on_file.empty() ? fmt::format("Your solver is wrong on {}.\n", failed_puzzles)
                               : fmt::format("Your solver is wrong on your file: {}.\n",
                                             failure_in_brief(on_file[0]));
    case Verdict::wrong_elsewhere:
        return fmt::format("Your solver is right on {}, but {}.\n", right_on_file,
                           failures_among(puzzles) > 0 ? "fails on " + failed_puzzles
                                                       : "not on mazes of every size");
    case Verdict::wrong_on_trials:
        return fmt::format("Your solver is right on {}{},\nbut fails on {} of {} other trials.\n",
                           on_file.empty() ? "" : right_on_file + " and on ",
                           puzzle_tally(std::ssize(puzzles), report),
                           failures_among(report.attempts),
                           report.attempts.size() - puzzles.size() - on_file.size());
    case Verdict::slow:
        return slow_text(report, failure);
    case Verdict::no_answer:
        return fmt::format("Your solver gave no answer on any of the {} mazes that were tried.\n",
                           report.attempts.size());
    case Verdict::right:
        break;
    }
    return "";
}

std::string outline_text(const OutlineNeed& need) {
    const SolvedMaze& small = need.small.trial.maze;
    const SolvedMaze& large = need.stretched.trial.maze;
    return fmt::format(
        "It depends on your file's size or hole: it fails a maze of {} by {} tiles, and {}\n"
        "  when that is stretched to your file's {} by {}. So the trials were stretched too.\n",
        small.width, small.height, need.stretched.failed() ? "fails differently" : "passes",
        large.width, large.height);
}

/// For a solver with neither a named mistake nor a pattern.
std::string no_cause_text(const Report& report) {
    const auto on_file = attempts_in(Group::file, report);
    const auto passes = std::ssize(report.attempts) - failures_among(report.attempts);
    if (passes == 0) {
        return fmt::format("It fails on all {} mazes that were tried, even on a plain corridor.\n",
                           report.attempts.size());
    }
    if (passes == 1 && !on_file.empty() && !on_file[0].failed()) {
        const std::vector<Port>& ports = on_file[0].trial.maze.graph.ports;
        return fmt::format(
            "It is right on no other maze, so it may take something of your file for granted,\n"
            "  such as its {}, or that AA is on the {} edge and ZZ on the {} one.\n",
            counted(std::ssize(ports) / 2 - 1, "portal"), edge_name(ports[start_port]),
            edge_name(ports[goal_port]));
    }
    return "The cause is not known: no mistake was identified, and no trait sets the failures "
           "apart.\n";
}

std::string cause_text(const Report& report) {
    if (const std::optional<Suspect>& named = report.mistake) {
        return fmt::format("{}: it answers as if {}.\n  {}\n", named->mistake->name,
                           fault_of(*named), named->mistake->cure);
    }
    std::string text = report.pattern ? pattern_text(*report.pattern, report.attempts) + '\n'
                                      : no_cause_text(report);
    text += report.leads.empty() ? ""
                                 : "Leads from its answer on your file. They are not proof, since "
                                   "an answer can fit by chance:\n";
    for (const Suspect& lead : report.leads) {
        text += fmt::format("  - {}: {}.\n    {}\n", lead.mistake->name, fault_of(lead),
                            lead.mistake->cure);
    }
    return text;
}

/// "labels    wrong on 9 of 12, out of time on 1 of 12, 2 more not run".
std::string group_line(Group group, const Report& report, Paint paint) {
    const auto attempts = attempts_in(group, report);
    const auto hung = std::ranges::count_if(attempts, &Attempt::hung);
    const auto wrong = std::ranges::count_if(
        attempts, [](const Attempt& one) { return one.failed() && one.answered(); });
    std::vector<std::string> counts;
    const auto add = [&](std::ptrdiff_t count, std::string_view style, std::string_view words) {
        if (count > 0) {
            counts.push_back(
                fmt::format("{} on {} of {}", paint(style, words), count, attempts.size()));
        }
    };
    add(wrong, "1;31", "wrong");
    add(failures_among(attempts) - wrong - hung, "1;31", "no answer");
    add(hung, "1;33", "out of time");
    add(counts.empty() ? std::ssize(attempts) : 0, "32", "ok");
    if (const auto not_run = std::ranges::count(report.not_run, group); not_run > 0) {
        counts.push_back(fmt::format("{} {}not run", not_run, attempts.empty() ? "" : "more "));
    }
    // Part 1 has no levels. To it, those trials are routes through several portals.
    const std::string_view title =
        group == Group::levels && report.part == Part::one ? "routes" : name(group);
    return counts.empty() ? "" : fmt::format("{:10}{}\n", title, fmt::join(counts, ", "));
}

std::string table(const Report& report, Paint paint) {
    std::string text;
    for (int group = 0; group <= static_cast<int>(Group::file); ++group) {
        text += group_line(static_cast<Group>(group), report, paint);
    }
    return text;
}

/// Quotes the line with the largest answer, which is least likely to be taken for another number.
std::string where_it_is_read(const Report& report) {
    const Attempt& sample = *std::ranges::max_element(report.attempts, {}, [](const Attempt& one) {
        return std::pair(one.answered(), one.answer());
    });
    const std::optional<Quote>& quote = sample.quote;
    if (!quote) {
        return "";
    }
    const std::string line = "lines such as " + in_quotes(quote->line);
    if (report.doubt) {
        return fmt::format("This verdict is about {}; another line disagrees.\n", line);
    }
    return report.is_reading_unsure
               ? fmt::format(
                     "This reading is unsure: it takes {} by their look alone.\n"
                     "  If the answer is elsewhere, name the text before it with --answer-after.\n",
                     line)
               : fmt::format("Its answer is read from {}.\n", line);
}

/// A pass does not hide that the solver crashed or hung after it had answered.
std::string unclean_endings(const Report& report) {
    const auto count = std::ranges::count_if(report.attempts, [](const Attempt& one) {
        return one.run.status != 0 && one.trial.maze.right.steps;
    });
    return count == 0
               ? ""
               : fmt::format("On {} it printed the answer, and then failed or had to be stopped.\n",
                             counted(count, "maze"));
}

/// What to try when the solver gave no answer. A crash explains itself, and gets no advice.
std::string advice(const Report& report, const Commands& commands) {
    const auto all_end_in = [&](Outcome outcome) {
        return std::ranges::count(report.attempts, outcome, &Attempt::outcome) ==
               std::ssize(report.attempts);
    };
    std::string text;
    if (all_end_in(Outcome::timeout)) {
        text = "If it needs longer to build or to start, give it that with --timeout.\n";
    } else if (all_end_in(Outcome::silence)) {
        text = "The answer must be printed, and change with the maze. If it goes to a file, end "
               "the command with `; cat THAT_FILE`.\n"
               "If it is printed, name the text before it with --answer-after.\n";
    }
    if (!text.empty() &&
        std::ranges::none_of(report.attempts, &Run::has_read_input, &Attempt::run)) {
        text += fmt::format("Nothing shows that it read the mazes: {}.\n",
                            how_to_reach_it(commands.is_in_place));
    }
    return text;
}

} // namespace

std::string report_text(const Report& report, const Commands& commands, Paint paint) {
    if (!report.failure) {
        return fmt::format("{}{}{}\nYour solver is right on all {} mazes.\n", table(report, paint),
                           where_it_is_read(report), unclean_endings(report),
                           report.attempts.size());
    }
    const Attempt& failure = *report.failure;
    std::string text = verdict_text(report, failure);
    text += report.outline ? outline_text(*report.outline) : "";
    const std::string reading =
        report.doubt || report.is_reading_unsure ? where_it_is_read(report) : "";
    if (report.verdict == Verdict::no_answer) {
        text += fmt::format("\nOne was a maze that tests {}.\n", failure.trial.about) +
                what_happened(failure);
    } else if (report.verdict == Verdict::slow) {
        text += reading;
    } else {
        const bool outline_is_the_cause =
            report.outline && !failure.trial.is_stretched && !failure.trial.is_real();
        text += (outline_is_the_cause ? "" : cause_text(report)) + reading;
        text += '\n' + failing_maze(report, failure, commands.maze) + what_happened(failure) +
                right_route(failure.trial.maze, commands.maze);
    }
    return text +
           fmt::format(
               "{}\n{}\nTo check a fix on this maze alone, add --only {}\nRun it again: {}\n",
               advice(report, commands), table(report, paint), commands.maze, commands.again);
}

std::string single_maze_text(const Report& report, const Commands& commands) {
    const Attempt& attempt = report.attempts.front();
    const std::string reading = where_it_is_read(report);
    if (!attempt.failed()) {
        return fmt::format("{}{}Your solver is right on this maze: {}.\n", reading,
                           unclean_endings(report), to_text(attempt.trial.maze.right.steps));
    }
    const bool is_wrong = report.verdict == Verdict::wrong;
    return fmt::format("{}Your solver {} on this maze: {}.\n{}{}", reading,
                       is_wrong ? "is wrong" : "gave no answer", failure_in_brief(attempt),
                       is_wrong ? right_route(attempt.trial.maze, commands.maze) : "",
                       report.verdict == Verdict::slow ? "Give it longer with --timeout.\n"
                                                       : advice(report, commands));
}

InputError refusal_for(const SetupProblem& problem, bool is_in_place) {
    if (problem.cause == SetupProblem::Cause::cannot_start) {
        return InputError({"the solver's command cannot start: " + problem.evidence});
    }
    const Diagnostic advice{how_to_reach_it(is_in_place)};
    if (problem.cause == SetupProblem::Cause::missing_file) {
        return InputError({"the solver's command cannot find a file: " + problem.evidence},
                          {{"the command runs in the current folder"}, advice});
    }
    return InputError(
        {fmt::format("the solver prints {} for every maze, as if it read a fixed file",
                     problem.evidence)},
        {advice});
}

std::array<Diagnostic, 2> warning_for(const Doubt& doubt, std::string_view text) {
    return {{{fmt::format(
                 R"(the solver prints "{}" and "{}" for one maze; the verdict is about the first)",
                 doubt.taken, doubt.other)},
             {fmt::format("if the other is its answer, {}add: --answer-after {}",
                          text.empty() ? "print some TEXT of your choice before it, and " : "",
                          text.empty() ? "TEXT" : text)}}};
}

} // namespace donut
