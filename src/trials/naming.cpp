// Narrows each mistake's variants, maze by maze, until none is left or the attempts run out.
#include "donut/trials/naming.hpp"

namespace donut {
namespace {

void narrow(Finding& finding, const Attempt& attempt) {
    const Case& maze = attempt.trial.maze;
    const bool own = attempt.trial.rung == file_rung;
    // A search for a number stops there. One for no route may spend all that it is given.
    Replayer replayer =
        maze.replayer(attempt.answer, own || attempt.answer ? large_budget / 4 : small_budget / 2);
    const Finding here =
        weigh(*finding.mistake, maze, replayer, attempt.outcome == Outcome::timeout);
    // The user's maze may be too deep to replay. And a mistake that lengthens the search can use up
    // the time on a large maze, though it would end; a limit on the level is not such a one.
    const bool slow = attempt.outcome == Outcome::timeout && (own || attempt.trial.rung == "mixed");
    if ((own && here.fit == Fit::unknown) || (slow && finding.mistake->name != "depth-cap")) {
        return;
    }
    std::vector<Span> common;
    for (const Span before : finding.variants) {
        for (const Span now : here.variants) {
            const Span both{std::max(before.first, now.first), std::min(before.last, now.last)};
            if (both.first <= both.last) {
                common.push_back(both);
            }
        }
    }
    finding.variants = std::move(common);
}

/// Halves the range of limits until one is left, then tries a maze on each side of that.
bool confirm_limit(Finding& finding, const std::function<Attempt(Trial)>& attempt) {
    const auto fits_depth = [&](int depth) {
        if (stair_depths.holds(depth)) {
            narrow(finding, attempt(stairs(depth)));
        }
        return stair_depths.holds(depth) && !finding.variants.empty();
    };
    for (Span limits; (limits = finding.variants[0]).first < limits.last;) {
        const int middle = limits.last - (limits.last - limits.first) / 2;
        if (!fits_depth(std::clamp(middle, stair_depths.first, stair_depths.last)) ||
            finding.variants[0] == limits) {
            return false;
        }
    }
    return fits_depth(finding.variants[0].first) && fits_depth(finding.variants[0].first + 1);
}

} // namespace

std::vector<Attempt> controls_of(const Attempt& failure, std::span<const Attempt> attempts) {
    std::vector<Attempt> controls;
    const Trial& trial = failure.trial;
    for (const bool turned : {false, true}) {
        const auto found = std::ranges::find_if(attempts, [&](const Attempt& other) {
            return !other.failed() && other.trial.topic == (turned ? trial.topic : trial.control) &&
                   (other.trial.turns != trial.turns) == turned;
        });
        if (found != attempts.end()) {
            controls.push_back(*found);
        }
    }
    return controls;
}

std::optional<Finding> name_mistake(std::span<const Attempt> attempts,
                                    const std::function<Attempt(Trial)>& attempt) {
    const bool told_apart = std::ranges::any_of(attempts, [&](const Attempt& one) {
        return one.outcome == Outcome::wrong ||
               (one.failed() && !controls_of(one, attempts).empty());
    });
    std::vector<Finding> fits;
    for (const Mistake& mistake : mistakes()) {
        Finding finding{&mistake, Fit::matches, {{-any_depth, any_depth}}};
        for (std::size_t i = 0; i < attempts.size() && !finding.variants.empty(); ++i) {
            narrow(finding, attempts[i]);
        }
        if (!finding.variants.empty() &&
            (mistake.name == "depth-cap" ? confirm_limit(finding, attempt) : told_apart)) {
            fits.push_back(std::move(finding));
        }
    }
    return fits.size() == 1 ? std::optional(fits[0]) : std::nullopt;
}

} // namespace donut
