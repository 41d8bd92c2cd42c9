// The words for each trial's topic, and for what a solver did. All that it printed is escaped.
#include "donut/output/report.hpp"

#include "donut/model/text.hpp"
#include "donut/output/advice.hpp"

#include <fmt/format.h>

namespace donut {
namespace {

constexpr std::size_t page_width = 100;

struct TopicWords {
    std::string_view topic;
    std::string_view maze;         ///< Completes "It fails on ...".
    std::string_view control = {}; ///< Completes "Your solver is right on ...".
};

constexpr auto topic_words = std::to_array<TopicWords>({
    {"corridor", "a corridor from AA to ZZ, where no portal is needed"},
    {"bends", "a corridor with bends and dead ends, where no portal is needed"},
    {"portals", "a route that takes one portal from its inner end, and one from its outer"},
    {"two-letters", "labels of two different letters", "the same maze with the labels BB and CC"},
    {"shared-letters", "labels that have a letter in common",
     "a shorter maze with the labels BB and CC"},
    {"opposite-edges", "portals whose ends are on opposite sides of the ring"},
    {"mirrored", "the labels BC and CB, which are different portals",
     "the same maze with the labels BC and DE"},
    {"a-or-z", "portals with an A or a Z in their labels",
     "a shorter maze with the labels BC and DE"},
    {"alphabet", "twelve portals, with all the letters from B to Y",
     "a shorter maze with the labels BC and DE"},
    {"oblong", "a ring that is not square", "the same route in a square ring"},
    {"middle", "ports at the very middle of their edges",
     "the same route in a smaller ring with none there"},
    {"loop", "a loop, with a long and a short way around"},
    {"more-jumps", "a route through portals that is shorter than the walk"},
    {"closed-portal", "a shortcut up from level 0 and down again, which only part 1 may take"},
    {"no-way-up", "a shortcut through an outer portal on level 0, which only part 1 may take"},
    {"goal-below", "a shortcut to ZZ on level 1, which counts only in part 1"},
    {"three-levels", "a route over three edges of the ring, which goes 3 levels deep in part 2"},
    {"tile-twice", "a route that in part 2 takes one portal on two levels",
     "a maze as deep where no portal is taken twice"},
    {"shallow", "a wide ring with 26 portals"},
    {"deep", "a route 25 levels deep, as in a real input",
     "the same maze with two labels swapped, which needs 4 levels"},
    {"random", "a random maze"},
    {file_rung, "your file, and on no trial that can concern it"},
});

const TopicWords& words_for(const Trial& trial) {
    return topic_words.at(std::ranges::find(topic_words, trial.topic, &TopicWords::topic) -
                          topic_words.begin());
}

std::string shortened(std::string_view line, std::size_t most) {
    const std::string_view start = first_characters(line, most);
    return printable(start) + (start.size() < line.size() ? "…" : "");
}

/// "solver printed "None", and the answer is 14".
std::string what_happened(const Attempt& attempt, std::size_t most) {
    const Answer right = attempt.trial.maze.right.steps;
    const std::string truth = right ? fmt::format("the answer is {}", *right) : "there is no route";
    if (!attempt.run.status) {
        return fmt::format("solver did not end within {:.1f} s; {}", attempt.run.seconds, truth);
    }
    if (attempt.outcome == Outcome::crash) {
        return fmt::format("solver ended with status {}; {}", *attempt.run.status, truth);
    }
    const std::string shown = shortened(attempt.line, most);
    const bool plain = !attempt.answer || shown.ends_with(std::to_string(*attempt.answer));
    return fmt::format("solver printed {}{}, and {}", shown.empty() ? "nothing" : '"' + shown + '"',
                       plain ? "" : fmt::format(", read as {}", *attempt.answer), truth);
}

std::string end_of_errors(std::string_view errors) {
    std::string text;
    for (int kept = 0; kept < 8 && !errors.empty();) {
        const std::size_t start = errors.rfind('\n') + 1;
        if (const std::string_view line = errors.substr(start); !line.empty()) {
            text.insert(0, "  " + shortened(line, 2 * page_width) + '\n');
            ++kept;
        }
        errors = errors.substr(0, start == 0 ? 0 : start - 1);
    }
    return text.empty() ? "" : "Its standard error ends:\n" + text;
}

std::string route_sentence(const Case& maze, std::string_view path) {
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

std::string rung_line(std::string_view rung, std::span<const Attempt> attempts, Paint paint) {
    const auto failure = std::ranges::find_if(attempts, &Attempt::failed);
    if (failure == attempts.end()) {
        return fmt::format("{:10}{}\n", rung, attempts.empty() ? "not run" : paint("32", "ok"));
    }
    const auto failures = std::ranges::count_if(attempts, &Attempt::failed);
    return fmt::format(
        "{:10}{} your {}{}\n", rung, paint("1;31", "wrong:"), what_happened(*failure, 30),
        attempts.size() == 1 ? "" : fmt::format(" ({} of {} fail)", failures, attempts.size()));
}

std::string report_text(const Report& report, std::string_view path, std::string_view again) {
    if (!report.failure) {
        return fmt::format("\nYour solver is right on all {} mazes.\n", report.runs);
    }
    const Attempt& failure = *report.failure;
    const Trial& trial = failure.trial;
    std::string text = fmt::format("\nIt fails on {} ({}).\n", words_for(trial).maze, trial.rung);
    if (trial.rung != file_rung && trial.text.find('\n') < page_width) {
        text += '\n' + trial.text + '\n';
    }
    text += fmt::format("Your {}.\n", what_happened(failure, 2 * page_width));
    if (failure.run.status != 0 && !failure.line.empty()) {
        text += fmt::format("It had printed \"{}\".\n", shortened(failure.line, 2 * page_width));
    }
    text += failure.answer ? "" : end_of_errors(failure.run.err);
    text += route_sentence(trial.maze, path);
    for (const Attempt& control : report.controls) {
        constexpr std::array<std::string_view, 4> turned{"", "a quarter clockwise", "upside down",
                                                         "a quarter anticlockwise"};
        const int turns = (control.trial.turns - trial.turns + 4) % 4;
        text += turns == 0 ? fmt::format("Your solver is right on {}.\n", words_for(trial).control)
                           : fmt::format("Your solver is right on the same maze turned {}.\n",
                                         turned[turns]);
    }
    if (const Attempt& file = report.attempts.back();
        file.trial.rung == file_rung && trial.rung != file_rung) {
        text += file.failed()
                    ? "It is wrong on your file too.\n"
                    : "It is right on your file, so this fault does not change your answer.\n";
    }
    if (const std::optional<Finding>& found = report.mistake) {
        text += fmt::format("{}: it answers every maze as if {}.\n  {}\n", found->mistake->name,
                            fault_of(*found), cure_for(*found->mistake));
    } else if (!gave_a_number(report.attempts)) {
        text += "It never gave a number. Does it run, and read {} or standard input?\n";
    }
    return text + fmt::format("Run it again: {}\n", printable(again));
}

} // namespace donut
