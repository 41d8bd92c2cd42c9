// Holds each variant's predictions against the answer.
#include "donut/debugger/mistakes/suspect.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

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

/// Drops the variants and limits that do not give the replayer's claimed answer. Returns whether a
/// replay ran out of budget, so that a variant which fits may be missing.
bool narrow(Suspect& suspect, Replayer& replayer, bool hung) {
    const Span before = suspect.limits;
    bool is_cut_short = false;
    for (const Variant* variant : std::exchange(suspect.variants, {})) {
        for (const Prediction& prediction : variant->predict(replayer)) {
            const Span limits{std::max(before.first, prediction.limits.first),
                              std::min(before.last, prediction.limits.last)};
            if (limits.first <= limits.last && comes_true(prediction, replayer, hung)) {
                suspect.variants.push_back(variant);
                suspect.limits = limits;
                break;
            }
            is_cut_short |= might_have_come_true(prediction, replayer.claimed);
        }
    }
    return is_cut_short;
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

Leads find_leads(std::span<const Observation> seen, std::span<const Mistake> among) {
    Leads leads;
    for (const Mistake& mistake : among) {
        if (seen.front().maze.right.part >= mistake.first_part) {
            Suspect& suspect = leads.matches.emplace_back(Suspect{&mistake});
            for (const Variant& variant : mistake.variants) {
                suspect.variants.push_back(&variant);
            }
        }
    }
    for (const Observation& one : seen) {
        Replayer replayer{one.maze, one.answer, one.budget};
        for (Suspect& suspect : leads.matches) {
            const bool is_spared = one.may_be_slow && !suspect.mistake->has_limit;
            if (!is_spared && narrow(suspect, replayer, one.hung) && suspect.variants.empty()) {
                leads.unsettled.push_back(suspect.mistake->name);
            }
        }
        std::erase_if(leads.matches,
                      [](const Suspect& suspect) { return suspect.variants.empty(); });
    }
    return leads;
}

} // namespace donut
