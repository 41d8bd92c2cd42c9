// Compares the answer with the right one, then explains each mistake that matches.
#include "donut/output/verdict.hpp"

#include "donut/output/style.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace donut {
namespace {

/// An answer as `donut why` takes it.
std::string claim_text(Answer answer) { return answer ? std::to_string(*answer) : "none"; }

std::string comparison(const Verdict& verdict) {
    const Answer claimed = verdict.claimed;
    const Answer right = verdict.right;
    const std::string subject = as_subject(claimed);
    const std::string truth =
        fmt::format("part {} {} {}", number(verdict.part), right ? "is" : "has", to_text(right));
    if (claimed && right && claimed != right) {
        return fmt::format("{} is {} too {}: {}.\n", subject, std::abs(*claimed - *right),
                           claimed > right ? "high" : "low", truth);
    }
    return fmt::format("{} is {}: {}.\n", subject, claimed == right ? "right" : "wrong", truth);
}

} // namespace

std::string verdict_text(const Verdict& verdict) {
    std::string text = comparison(verdict);
    for (const auto& [mistake, explanation] : verdict.matches) {
        text += fmt::format("{}: {}\n  {}\n", mistake->name, explanation, mistake->cure);
        if (mistake->trap != Trap::none) {
            text += fmt::format("  A small maze that shows it: donut generate --trap {}\n",
                                mistake->name);
        }
    }
    if (!verdict.is_settled()) {
        text += fmt::format(
            "No known mistake gives that. Compare your route with: donut route -p {} FILE\n",
            number(verdict.part));
    }
    return text;
}

std::string oddities_text(std::span<const std::string> oddities) {
    std::string text = oddities.empty() ? "" : "What is unusual in this maze:\n";
    for (const std::string& oddity : oddities) {
        text += "  " + oddity + '\n';
    }
    return text;
}

std::string trap_text(const Mistake& mistake, const TrapMaze& trap) {
    std::string text;
    for (const Sprung& sprung : trap.parts) {
        std::vector<std::string> wrong(sprung.wrong.size());
        std::ranges::transform(sprung.wrong, wrong.begin(), claim_text);
        text +=
            fmt::format("Part {}: right {}, {} gives {}{}\n", number(sprung.part),
                        to_text(sprung.right), mistake.name, fmt::join(wrong, " or "),
                        mistake.trap == Trap::constructed ? " with as many levels as ports" : "");
    }
    return text;
}

} // namespace donut
