// Compares the answer with the right one, then gives each mistake that matches as a lead.
#include "donut/why/leads.hpp"

#include "donut/model/text.hpp"
#include "donut/output/style.hpp"
#include "donut/why/traits.hpp"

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
std::string list_of(const Leads& leads) {
    std::string text = leads.claimed
                           ? "A match is a lead, not proof: a number can fit by chance.\n"
                           : "Many mistakes end that way. On this maze, these known ones do:\n";
    for (const Suspect& match : leads.matches) {
        text +=
            !leads.claimed
                ? fmt::format("{}: {}\n", match.mistake->name, fault_of(match))
                : fmt::format(
                      "{0}: {1}\n  {2}\n  A small maze that shows it: donut generate --trap {0}\n",
                      match.mistake->name, lead_text(leads.claimed, match), match.mistake->cure);
    }
    return text;
}

} // namespace

std::string fault_of(const Suspect& suspect) {
    std::vector<std::string> details;
    if (const auto [first, last] = suspect.limits; suspect.mistake->has_limit) {
        details.push_back(first == last ? std::to_string(first)
                                        : fmt::format("any of {} to {}", first, last));
    }
    for (const Variant* variant : suspect.variants) {
        if (!variant->words.empty() && std::ranges::count(details, variant->words) == 0) {
            details.emplace_back(variant->words);
        }
    }
    return fmt::format(fmt::runtime(suspect.mistake->fault), fmt::join(details, "; or "));
}

std::vector<std::string> hints_for(const SolvedMaze& maze) {
    std::vector<std::string> hints;
    if (const auto pair = mirrored_pair(maze)) {
        hints.push_back(fmt::format(
            "{} and {} are different portals; read labels left to right and top to bottom.",
            (*pair)[0].text(), (*pair)[1].text()));
    }
    if (const auto pair = pair_on_one_tile(maze)) {
        hints.push_back(
            fmt::format("{} and {} share one tile.", (*pair)[0].text(), (*pair)[1].text()));
    }
    for (const PortId id : {start_port, goal_port}) {
        if (const Port& port = maze.graph.ports[id]; port.side == Side::inner) {
            hints.push_back(fmt::format("{} is on the inner rim.", port.label.text()));
        }
    }
    if (maze.has_loop) {
        hints.emplace_back(
            "Its corridors have loops, so the first way found to a tile may not be the shortest.");
    }
    if (!maze.right.steps) {
        hints.push_back(
            fmt::format("It has no route; 'donut draw -p {}' shows how far one can get.",
                        number(maze.right.part)));
    } else if (const int depth = maze.depth(); depth > 0) {
        hints.push_back(
            fmt::format("A shortest route goes {} below level 0.", counted(depth, "level")));
    }
    return hints;
}

std::string lead_text(Answer claimed, const Suspect& suspect) {
    return fmt::format("{} is the result when {}.", as_subject(claimed), fault_of(suspect));
}

std::string leads_text(std::string_view typed, const SolvedMaze& maze, const Leads& leads) {
    std::string text = comparison(typed, leads.claimed, maze.right);
    const int part = number(maze.right.part);
    if (leads.claimed == maze.right.steps) {
        return text;
    }
    if (!leads.matches.empty()) {
        text += list_of(leads);
    } else {
        text += fmt::format(
            "{}No known mistake {} that. Compare your route with: donut route -p {} FILE\n",
            leads.claimed ? "" : "Many mistakes end that way.\n",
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
