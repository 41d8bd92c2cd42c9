// Narrows each mistake's variants, maze by maze, until none is left or the evidence runs out.
#include "donut/why/naming.hpp"

#include "donut/trials/trials.hpp"
#include "donut/why/blame.hpp"

namespace donut {
namespace {

Suspect narrowed_by(const Suspect& suspect, const Attempt& attempt) {
    // A search for a number stops there. One for no route may spend all that it is given.
    const bool generous = attempt.answer || attempt.trial.group == Group::file;
    Replayer replayer{attempt.trial.maze, attempt.answer,
                      generous ? large_budget / 4 : small_budget / 2};
    return narrowed(suspect, replayer, attempt.hung());
}

/// Whether an attempt that the mistake does not predict says nothing against it.
bool is_excused(const Attempt& attempt, const Suspect& left) {
    const bool too_deep_to_replay = attempt.trial.group == Group::file && left.cut_short;
    // A mistake may lengthen a search that would still end. A limit on the level only shortens it.
    const bool only_slow =
        attempt.hung() && attempt.trial.group >= Group::mixed && !left.mistake->has_limit;
    return too_deep_to_replay || only_slow;
}

/// The attempts, without those on mazes that are odd in some way that the failure shown is not.
std::vector<const Attempt*> evidence_for(const Attempt& shown, std::span<const Attempt> attempts) {
    Oddities usual = usual_oddities(attempts);
    usual.insert(shown.trial.maze.oddities.begin(), shown.trial.maze.oddities.end());
    std::vector<const Attempt*> evidence;
    for (const Attempt& attempt : attempts) {
        if (!is_edge_case(attempt.trial, usual)) {
            evidence.push_back(&attempt);
        }
    }
    return evidence;
}

Suspect suspect_after(const Mistake& mistake, const Attempt& shown,
                      std::span<const Attempt* const> evidence) {
    Suspect suspect = narrowed_by(suspect_of(mistake, shown.trial.maze.right.part), shown);
    for (const Attempt* attempt : evidence) {
        if (Suspect left = narrowed_by(suspect, *attempt);
            left.fits() || !is_excused(*attempt, left)) {
            suspect = std::move(left);
        }
    }
    return suspect;
}

/// Finds the solver's limit by bisection, and then checks it from both sides.
bool confirm_limit(Suspect& suspect, const std::function<Attempt(Trial)>& attempt) {
    const auto survives_stairs = [&](int depth) {
        if (!stair_depths.holds(depth)) {
            return false;
        }
        suspect = narrowed_by(suspect, attempt(stairs(depth)));
        return suspect.fits();
    };
    while (suspect.limits.first < suspect.limits.last) {
        const Span before = suspect.limits;
        const int middle = before.last - (before.last - before.first) / 2;
        const int depth = std::clamp(middle, stair_depths.first, stair_depths.last);
        // No progress means that the limit is beyond the depths that stairs can have.
        if (!survives_stairs(depth) || suspect.limits == before) {
            return false;
        }
    }
    const int limit = suspect.limits.first;
    return survives_stairs(limit) && survives_stairs(limit + 1);
}

} // namespace

std::optional<Suspect> name_mistake(const Attempt& shown, std::span<const Attempt> attempts,
                                    const std::function<Attempt(Trial)>& attempt) {
    const std::vector<const Attempt*> evidence = evidence_for(shown, attempts);
    // Hangs may have cut the trials so short that many faults look alike.
    const auto on_levels = [](const Attempt* one) { return one->trial.group == Group::levels; };
    if (std::ranges::count_if(evidence, on_levels) < 2) {
        return std::nullopt;
    }
    const bool told_apart = std::ranges::any_of(evidence, [&](const Attempt* one) {
        return one->failed() && (one->answer || !passed_controls(one->trial, attempts).empty());
    });
    std::vector<Suspect> left;
    for (const Mistake& mistake : mistakes()) {
        Suspect suspect = suspect_after(mistake, shown, evidence);
        if (suspect.fits() && (mistake.has_limit ? confirm_limit(suspect, attempt) : told_apart)) {
            left.push_back(std::move(suspect));
        }
    }
    return left.size() == 1 ? std::optional(left.front()) : std::nullopt;
}

} // namespace donut
