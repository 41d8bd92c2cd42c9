// Compares the answer with the right one, then gives each mistake that matches as a lead.
#include "donut/debugger/why/leads.hpp"

#include "donut/debugger/why/traits.hpp"
#include "donut/output/style.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace donut {
namespace {

std::string as_subject(Answer answer) { return answer ? std::to_string(*answer) : "\"No route\""; }

std::string comparison(std::string_view typed, Answer claimed, const Solution& solution) {
    const Answer right = solution.steps;
    const std::string subject = claimed || typed == "none"
                                    ? as_subject(claimed)
                                    : fmt::format("\"{}\", taken for no route,", typed);
    const std::string truth =
        fmt::format("part {} {} {}", number(solution.part), right ? "is" : "has", to_text(right));
    if (claimed && right && claimed != right) {
        return fmt::format("{} is {} too {}: {}.\n", subject, std::abs(*claimed - *right),
                           claimed > right ? "high" : "low", truth);
    }
    return fmt::format("{} is {}: {}.\n", subject, claimed == right ? "right" : "wrong", truth);
}

/// "No route" says so little that its matches are listed in brief.
std::string list_of(Answer claimed, const Leads& leads) {
    std::string text = claimed ? "A match is a lead, not proof: a number can fit by chance.\n"
                               : "Many mistakes end that way. On this maze, these known ones do:\n";
    for (const Suspect& match : leads.matches) {
        text +=
            !claimed
                ? fmt::format("{}: {}\n", match.mistake->name, fault_of(match))
                : fmt::format(
                      "{0}: {1}\n  {2}\n  A small maze that shows it: donut generate --trap {0}\n",
                      match.mistake->name, lead_text(claimed, match), match.mistake->cure);
    }
    return text;
}

} // namespace

std::string lead_text(Answer claimed, const Suspect& suspect) {
    return fmt::format("{} is the result when {}.", as_subject(claimed), fault_of(suspect));
}

std::string leads_text(std::string_view typed, const Observation& seen, const Leads& leads) {
    const SolvedMaze& maze = seen.maze;
    const Answer claimed = seen.answer;
    std::string text = comparison(typed, claimed, maze.right);
    const int part = number(maze.right.part);
    if (claimed == maze.right.steps) {
        return text;
    }
    if (!leads.matches.empty()) {
        text += list_of(claimed, leads);
    } else {
        text += fmt::format(
            "{}No known mistake {} that. Compare your route with: donut route -p {} FILE\n",
            claimed ? "" : "Many mistakes end that way.\n",
            leads.unsettled.empty() ? "gives" : "was found to give", part);
        if (const std::vector<std::string> hints = hints_for(maze); !hints.empty()) {
            text += fmt::format("What is unusual in this maze:\n  {}\n", fmt::join(hints, "\n  "));
        }
    }
    return text + fmt::format("To find out, let donut run your solver: donut why --solver "
                              "'COMMAND {{}}' -p {} FILE\n",
                              part);
}

Diagnostic budget_note(const Leads& leads) {
    return {fmt::format("the budget ran out, and may hide a match, in the replay of {}",
                        fmt::join(leads.unsettled, ", "))};
}

} // namespace donut
