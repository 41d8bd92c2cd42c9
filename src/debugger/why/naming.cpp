// Picks the attempts that a mistake has to predict, and asks which mistakes do.
#include "donut/debugger/why/naming.hpp"

namespace donut {
namespace {

/// Those that predict all the attempts which count.
std::vector<Suspect> fitting(std::span<const Mistake> among, const Evidence& evidence,
                             bool (*counts)(const Attempt&)) {
    std::vector<Observation> seen;
    for (const bool failed : {true, false}) { // A failure rules out more.
        for (const Attempt& one : evidence.attempts) {
            if (one.failed() == failed && counts(one)) {
                // A replay stops once its routes are longer than the solver's number, so a large
                // budget costs nothing then. With no number, it may spend it all on every trial.
                seen.push_back({one.trial.maze, one.answer(),
                                one.answer() ? large_budget / 4 : small_budget, one.hung(),
                                one.hung() && !one.trial.is_small()});
            }
        }
    }
    return find_leads(seen, among).matches;
}

std::vector<Suspect> fitting_usual_mazes(std::span<const Mistake> among, const Evidence& evidence) {
    // Hangs may have cut the trials so short that many faults look alike.
    const auto tests_levels = [](const Attempt& one) {
        return !one.is_edge_case && one.trial.group == Group::levels;
    };
    // A winding maze has so many routes that its wrong number may fit a mistake by chance. A
    // crash on a maze with no route fits them all, and so does a timeout on a large one.
    const auto is_telling_failure = [](const Attempt& one) {
        const bool fits_any = one.answer() == one.right() || (one.hung() && !one.trial.is_small());
        return !one.is_edge_case && !fits_any && one.trial.group != Group::mixed;
    };
    if (evidence.may_be_right() || std::ranges::count_if(evidence.attempts, tests_levels) < 2 ||
        std::ranges::none_of(evidence.attempts, is_telling_failure)) {
        return {};
    }
    return fitting(among, evidence, [](const Attempt& one) { return !one.is_edge_case; });
}

bool has_run_stairs(int depth, const Evidence& evidence) {
    return std::ranges::any_of(evidence.attempts, [&](const Attempt& one) {
        return one.trial.is_stairs && one.trial.maze.depth() == depth;
    });
}

} // namespace

std::vector<Trial> next_stairs(const Evidence& evidence, const Plan& plan) {
    for (const Suspect& suspect : fitting_usual_mazes({find_mistake("depth-cap"), 1}, evidence)) {
        const auto [first, last] = suspect.limits;
        const int depth = first < last ? std::clamp(last - (last - first) / 2, stair_depths.first,
                                                    stair_depths.last)
                                       : first + 1;
        if (stair_depths.holds(depth) && !has_run_stairs(depth, evidence)) {
            const std::optional<Trial> trial =
                evidence.outline ? in_files_outline(stairs(depth), plan) : stairs(depth);
            return trial ? std::vector{*trial} : std::vector<Trial>();
        }
    }
    return {};
}

std::optional<Suspect> name_mistake(const Evidence& evidence) {
    std::vector<Suspect> left = fitting_usual_mazes(mistakes(), evidence);
    std::erase_if(left, [&](const Suspect& one) {
        const auto [first, last] = one.limits;
        return one.mistake->has_limit && (first < last || !has_run_stairs(first + 1, evidence));
    });
    const bool is_named =
        left.size() == 1 && !(evidence.outline && left[0].mistake->misjudges_lengths);
    return is_named ? std::optional(left[0]) : std::nullopt;
}

std::vector<Suspect> leads_from(const Evidence& evidence) {
    const std::optional<Attempt>& on_file = evidence.on_file;
    if (!on_file || !on_file->failed() || !on_file->answer()) {
        return {};
    }
    return fitting(mistakes(), evidence, [](const Attempt& one) {
        return !one.failed() || (one.answered() && !one.is_edge_case);
    });
}

} // namespace donut
