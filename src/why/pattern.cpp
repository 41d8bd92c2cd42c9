// Tries each trait, and keeps the first that covers about as many failures as any.
#include "donut/why/pattern.hpp"

#include <fmt/format.h>

namespace donut {
namespace {

/// The chance that `picked` mazes, drawn at random from `all`, are all among the failures.
double chance_of(std::ptrdiff_t picked, std::ptrdiff_t failures, std::ptrdiff_t all) {
    double chance = 1;
    for (std::ptrdiff_t drawn = 0; drawn < picked; ++drawn) {
        chance *= static_cast<double>(failures - drawn) / static_cast<double>(all - drawn);
    }
    return chance;
}

using Mazes = std::vector<const SolvedMaze*>;

/// The widest pattern of this trait that holds for some failure and for no pass.
std::optional<Pattern> widest_pattern(const Trait& trait, const Mazes& failures,
                                      const Mazes& passes) {
    Steps most_passed = trait.is_number() ? -unreached : 0;
    for (const SolvedMaze* maze : passes) {
        most_passed = std::max(most_passed, trait.measure(*maze));
    }
    Steps least = unreached;
    for (const SolvedMaze* maze : failures) {
        if (const Steps measure = trait.measure(*maze); measure > most_passed) {
            least = std::min(least, measure);
        }
    }
    return least != unreached ? std::optional(Pattern{&trait, least}) : std::nullopt;
}

} // namespace

std::string Pattern::clause() const {
    return fmt::format(fmt::runtime(trait->clause), std::abs(least));
}

std::optional<Pattern> find_pattern(std::span<const Attempt> attempts, const RareTraits& usual,
                                    const Attempt* real) {
    Mazes failures;
    Mazes passes;
    for (const Attempt& attempt : attempts) {
        if (!attempt.failed()) {
            passes.push_back(&attempt.trial.maze);
        } else if (!is_edge_case(attempt.trial.maze, usual)) {
            failures.push_back(&attempt.trial.maze);
        }
    }
    struct Fit {
        Pattern pattern;
        std::ptrdiff_t covered;
    };
    std::vector<Fit> fits;
    std::ptrdiff_t most_covered = 0;
    const std::ptrdiff_t failed = std::ssize(failures);
    for (const Trait& trait : all_traits()) {
        const std::optional<Pattern> pattern = widest_pattern(trait, failures, passes);
        if (!pattern || (real != nullptr && !pattern->holds_for(real->trial.maze))) {
            continue;
        }
        const auto covered = std::ranges::count_if(
            failures, [&](const SolvedMaze* maze) { return pattern->holds_for(*maze); });
        const bool covers_most = 4 * covered >= 3 * failed;
        if (covers_most && chance_of(covered, failed, failed + std::ssize(passes)) < 0.001) {
            fits.push_back({*pattern, covered});
            most_covered = std::max(most_covered, covered);
        }
    }
    // Earlier traits say more, so a later one must cover over a tenth more failures to be chosen.
    const auto best = std::ranges::find_if(
        fits, [&](const Fit& fit) { return 10 * fit.covered >= 9 * most_covered; });
    return best != fits.end() ? std::optional(best->pattern) : std::nullopt;
}

std::string pattern_text(const Pattern& pattern, std::span<const Attempt> attempts) {
    int with_trait = 0;
    int passed = 0;
    Steps most_passed = -unreached;
    for (const Attempt& attempt : attempts) {
        with_trait += pattern.holds_for(attempt.trial.maze) ? 1 : 0;
        if (!attempt.failed()) {
            ++passed;
            most_passed = std::max(most_passed, pattern.trait->measure(attempt.trial.maze));
        }
    }
    const auto others = std::ssize(attempts) - with_trait;
    // The true limit may lie anywhere between the two numbers, so both are given.
    const std::string gap = fmt::format(", with {} {}", pattern.least > 0 ? "up to" : "at least",
                                        std::abs(most_passed));
    return fmt::format("It fails on {} mazes whose {}, and passes {}the other {}{}.",
                       with_trait == 2 ? "both" : fmt::format("all {}", with_trait),
                       pattern.clause(), passed == others ? "" : fmt::format("{} of ", passed),
                       others, pattern.trait->is_number() ? gap : "");
}

} // namespace donut
