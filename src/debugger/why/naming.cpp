// Narrows each mistake's variants, maze by maze, until none is left or the evidence runs out.
#include "donut/debugger/why/naming.hpp"

namespace donut {
namespace {

Suspect narrowed_by(const Suspect& suspect, const Attempt& attempt) {
    // A replay stops once its routes are longer than the solver's number, so a large budget costs
    // nothing then. With no number to stop at, it may spend the whole budget on every trial.
    Replayer replayer{attempt.trial.maze, attempt.answer(),
                      attempt.answer() ? large_budget / 4 : small_budget / 2};
    return narrowed(suspect, replayer, attempt.hung());
}

/// On a large maze, a mistaken search that would end may just be too slow, so a timeout there rules
/// nothing out. It does rule out a limit on the level, which only makes a search shorter.
bool may_only_be_slow(const Attempt& attempt, const Mistake& mistake) {
    return attempt.hung() && !attempt.trial.is_small() && !mistake.has_limit;
}

/// The variants of the mistake that predict the failure and all the others.
Suspect suspect_after(const Mistake& mistake, const Attempt& shown,
                      std::span<const Attempt* const> others) {
    Suspect suspect = narrowed_by(suspect_of(mistake, shown.trial.maze.right.part), shown);
    for (const Attempt* attempt : others) {
        if (!may_only_be_slow(*attempt, mistake)) {
            suspect = narrowed_by(suspect, *attempt);
        }
    }
    return suspect;
}

/// Narrows down the solver's limit on the level with mazes of chosen depths. It must then fail a
/// maze that is just one level deeper than that limit.
bool confirm_limit(Suspect& suspect, const OneMoreRun& run) {
    const auto survives_stairs = [&](int depth) {
        const std::optional<Attempt> attempt =
            stair_depths.holds(depth) ? run(stairs(depth)) : std::nullopt;
        if (attempt) {
            suspect = narrowed_by(suspect, *attempt);
        }
        return attempt && suspect.fits();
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
    return survives_stairs(suspect.limits.first + 1);
}

/// The attempts that pass a test.
template <class Test>
std::vector<const Attempt*> those(const Evidence& evidence, Test test) {
    std::vector<const Attempt*> attempts;
    for (const Attempt& attempt : evidence.attempts) {
        if (test(attempt)) {
            attempts.push_back(&attempt);
        }
    }
    return attempts;
}

} // namespace

std::optional<Suspect> name_mistake(const Attempt& shown, const Evidence& evidence,
                                    const OneMoreRun& run) {
    const auto usual = those(evidence, [](const Attempt& one) { return !one.is_edge_case; });
    // Hangs may have cut the trials so short that many faults look alike.
    const auto tests_levels = [](const Attempt* one) { return one->trial.group == Group::levels; };
    // A winding maze has so many routes that its wrong number may fit a mistake by chance. And a
    // crash on a maze with no route fits them all.
    const auto is_telling_failure = [](const Attempt* one) {
        return one->answer() != one->right() && one->trial.group != Group::mixed;
    };
    if (std::ranges::count_if(usual, tests_levels) < 2 ||
        std::ranges::none_of(usual, is_telling_failure)) {
        return std::nullopt;
    }
    std::vector<Suspect> left;
    for (const Mistake& mistake : mistakes()) {
        Suspect suspect = suspect_after(mistake, shown, usual);
        if (suspect.fits() && (!mistake.has_limit || confirm_limit(suspect, run))) {
            left.push_back(std::move(suspect));
        }
    }
    const bool is_named =
        left.size() == 1 && !(evidence.outline && left[0].mistake->misjudges_lengths);
    return is_named ? std::optional(left[0]) : std::nullopt;
}

std::vector<Suspect> leads_from(const Evidence& evidence) {
    const std::optional<Attempt>& on_file = evidence.on_file;
    if (!on_file || !on_file->failed() || !on_file->answer()) {
        return {};
    }
    const auto answered = those(evidence, [](const Attempt& one) {
        return !one.failed() || (one.answered() && !one.is_edge_case);
    });
    std::vector<Suspect> leads;
    for (const Mistake& mistake : mistakes()) {
        if (Suspect suspect = suspect_after(mistake, *on_file, answered); suspect.fits()) {
            leads.push_back(std::move(suspect));
        }
    }
    return leads;
}

} // namespace donut
