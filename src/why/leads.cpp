// Compares the answer with the right one, then gives each mistake that matches as a lead.
#include "donut/why/leads.hpp"

#include "donut/output/style.hpp"
#include "donut/why/advice.hpp"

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
std::string leads(const Verdict& verdict) {
    std::string text = verdict.claimed
                           ? "A match is a lead, not proof: a number can fit by chance.\n"
                           : "Many mistakes end that way. On this maze, these known ones do:\n";
    for (const Suspect& match : verdict.leads) {
        text +=
            !verdict.claimed
                ? fmt::format("{}: {}\n", match.mistake->name, fault_of(match))
                : fmt::format(
                      "{0}: {1}\n  {2}\n  A small maze that shows it: donut generate --trap {0}\n",
                      match.mistake->name, lead_text(verdict.claimed, match), match.mistake->cure);
    }
    return text;
}

} // namespace

std::string lead_text(Answer claimed, const Suspect& suspect) {
    return fmt::format("{} is the result when {}.", as_subject(claimed), fault_of(suspect));
}

std::string verdict_text(std::string_view typed, const Case& maze, const Verdict& verdict) {
    std::string text = comparison(typed, verdict.claimed, maze.right);
    const int part = number(maze.right.part);
    if (verdict.claimed == maze.right.steps) {
        return text;
    }
    if (!verdict.leads.empty()) {
        text += leads(verdict);
    } else {
        text += fmt::format(
            "{}No known mistake {} that. Compare your route with: donut route -p {} FILE\n",
            verdict.claimed ? "" : "Many mistakes end that way.\n",
            verdict.unsettled.empty() ? "gives" : "was found to give", part);
        if (const std::vector<std::string> hints = hints_for(maze); !hints.empty()) {
            text += fmt::format("What is unusual in this maze:\n  {}\n", fmt::join(hints, "\n  "));
        }
    }
    return text + fmt::format("To find out, let donut run your solver: donut why --solver "
                              "'COMMAND {{}}' -p {} FILE\n",
                              part);
}

Diagnostic budget_note(const Verdict& verdict) {
    return {fmt::format("the budget ran out, and may hide a match, in the replay of {}",
                        fmt::join(verdict.unsettled, ", "))};
}

std::string trap_text(const Mistake& mistake, const Trap& trap) {
    std::string text;
    for (const Trap::Answers& answers : trap.parts) {
        std::vector<std::string> wrong(answers.wrong.size());
        std::ranges::transform(answers.wrong, wrong.begin(), [](Answer answer) {
            return answer ? std::to_string(*answer) : "none";
        });
        text += fmt::format("Part {}: right {}, {} gives {}{}\n", number(answers.part),
                            to_text(answers.right), mistake.name, fmt::join(wrong, " or "),
                            mistake.has_limit ? " with as many levels as ports" : "");
    }
    return text;
}

} // namespace donut
