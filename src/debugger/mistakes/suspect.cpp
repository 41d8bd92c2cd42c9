// Holds each variant's predictions against the answer.
#include "donut/debugger/mistakes/suspect.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace donut {
namespace {

bool comes_true(const Prediction& prediction, Replayer& replayer, bool hung) {
    if (prediction.answer != replayer.claimed) {
        return false;
    }
    // An endless search may show as a hang, a crash, or "no route" at some limit of the solver's.
    const bool ended = prediction.answer || !prediction.gave_up_at;
    return ended ? !hung : replayer.is_endless(prediction);
}

/// Whether a replay that ran out of budget could have matched with more. It could not if the solver
/// claimed no route, and the replay had already found one.
bool might_have_come_true(const Prediction& prediction, Answer claimed) {
    return prediction.gave_up_at && (claimed || !prediction.answer);
}

} // namespace

Suspect suspect_of(const Mistake& mistake, Part part) {
    Suspect suspect{&mistake};
    for (const Variant& variant : mistake.variants) {
        if (part >= mistake.first_part) {
            suspect.variants.push_back(&variant);
        }
    }
    return suspect;
}

Suspect narrowed(const Suspect& suspect, Replayer& replayer, bool hung) {
    Suspect left{suspect.mistake};
    for (const Variant* variant : suspect.variants) {
        for (const Prediction& prediction : variant->predict(replayer)) {
            const Span limits{std::max(suspect.limits.first, prediction.limits.first),
                              std::min(suspect.limits.last, prediction.limits.last)};
            if (limits.first <= limits.last && comes_true(prediction, replayer, hung)) {
                left.variants.push_back(variant);
                left.limits = limits;
                break;
            }
            left.cut_short |= might_have_come_true(prediction, replayer.claimed);
        }
    }
    return left;
}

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

Leads find_leads(const SolvedMaze& maze, Answer claimed) {
    Leads leads{claimed};
    if (claimed == maze.right.steps) {
        return leads;
    }
    Replayer replayer{maze, claimed, large_budget};
    for (const Mistake& mistake : mistakes()) {
        Suspect suspect = narrowed(suspect_of(mistake, maze.right.part), replayer);
        if (suspect.fits()) {
            leads.matches.push_back(std::move(suspect));
        } else if (suspect.cut_short) {
            leads.unsettled.push_back(mistake.name);
        }
    }
    return leads;
}

} // namespace donut
