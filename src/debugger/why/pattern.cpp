// Tries each trait at each threshold, and keeps the one that is least likely to fit by chance.
#include "donut/debugger/why/pattern.hpp"

#include <cmath>

namespace donut {
namespace {

/// Fills in the counts. A failing edge case without the trait may have a cause of its own, and so
/// can be left out.
Pattern counted_on(Pattern pattern, const Evidence& evidence, bool with_other_causes) {
    for (const Attempt& one : evidence.attempts) {
        const Steps measure = pattern.trait->measure(one.trial.maze);
        if (measure >= pattern.least) {
            pattern.with.add(pattern.counts(one));
        } else if (with_other_causes || !one.is_edge_case || !one.failed()) {
            pattern.without.add(pattern.counts(one));
            pattern.most_without = std::max(pattern.most_without, measure);
        }
    }
    return pattern;
}

/// Many bugs show more often on a longer route, but a limit on it has no exception, not even among
/// the edge cases.
bool is_exact(const Pattern& pattern, const Evidence& evidence) {
    const Pattern counts = counted_on(pattern, evidence, /*with_other_causes=*/true);
    return counts.with.failed == counts.with.all && counts.without.failed == 0;
}

/// Passes with the trait, and failures without it, are each at most half as many as the failures
/// with it. And most mazes without it pass.
bool has_few_exceptions(const Pattern& counts) {
    const int hits = counts.with.failed;
    const int passes = counts.with.all - hits;
    const int misses = counts.without.failed;
    return 2 * passes <= hits && 2 * misses <= hits && 3 * misses <= counts.without.all;
}

/// Real mazes have most traits, so one that no smaller failure has may just stand for their size.
bool is_borne_out(const Pattern& pattern, const Evidence& evidence) {
    return std::ranges::any_of(evidence.attempts, [&](const Attempt& one) {
        return !one.trial.is_real() && pattern.counts(one) && pattern.holds_for(one);
    });
}

/// Below 1 for a pattern that is worth telling, and lower for a better one.
double doubt_about(const Pattern& pattern, const Evidence& evidence) {
    const Pattern counts = counted_on(pattern, evidence, /*with_other_causes=*/false);
    const bool fits = pattern.trait->is_number()
                          ? is_exact(pattern, evidence)
                          : has_few_exceptions(counts) && is_borne_out(pattern, evidence);
    const bool covers_real_failure =
        !evidence.real_failure || pattern.holds_for(*evidence.real_failure);
    if (!fits || !covers_real_failure) {
        return 1;
    }
    // A bug need not show on every maze with its trait, but a failure without it is left
    // unexplained. So each one doubles the doubt.
    return std::ldexp(chance_of(counts.with, counts.without), counts.without.failed) /
           pattern.trait->most_chance;
}

std::optional<Pattern> best_pattern(const Evidence& evidence, std::optional<Outcome> outcome) {
    std::optional<Pattern> best;
    double least_doubt = 1;
    for (const Trait& trait : all_traits()) {
        // Beside wrong answers, hangs on the longer routes show no limit: those just take longer.
        if (trait.is_number() && evidence.has_wrong_answers_and_hangs()) {
            continue;
        }
        std::set<Steps> thresholds;
        for (const Attempt& attempt : evidence.attempts) {
            thresholds.insert(trait.is_number() ? trait.measure(attempt.trial.maze) : 1);
        }
        for (const Steps least : thresholds) {
            const Pattern pattern{&trait, least, outcome};
            if (const double doubt = doubt_about(pattern, evidence); doubt < least_doubt) {
                least_doubt = doubt;
                best = counted_on(pattern, evidence, /*with_other_causes=*/true);
            }
        }
    }
    return best;
}

} // namespace

std::optional<Pattern> find_pattern(const Evidence& evidence) {
    if (evidence.may_be_right()) {
        return std::nullopt;
    }
    const std::optional<Pattern> of_all = best_pattern(evidence, std::nullopt);
    // A second bug may spoil every answer, and leave only the hangs or the crashes to show the
    // first.
    const std::optional<Attempt>& real = evidence.real_failure;
    return !of_all && real && !real->answered() ? best_pattern(evidence, real->outcome) : of_all;
}

double chance_of(Tally first, Tally second) {
    const auto log_of_choices = [](int all, int chosen) {
        return std::lgamma(all + 1) - std::lgamma(chosen + 1) - std::lgamma(all - chosen + 1);
    };
    const int failures = first.failed + second.failed;
    double chance = 0;
    for (int got = first.failed; got <= std::min(failures, first.all); ++got) {
        chance +=
            std::exp(log_of_choices(first.all, got) + log_of_choices(second.all, failures - got) -
                     log_of_choices(first.all + second.all, failures));
    }
    return chance;
}

} // namespace donut
