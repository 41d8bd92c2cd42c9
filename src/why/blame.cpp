// Ranks the failures against the real one.
#include "donut/why/blame.hpp"

#include <tuple>

namespace donut {
namespace {

/// In characters a side. A small maze can be followed by hand, and a medium one fits on a screen.
constexpr int small_side = 45;
constexpr int medium_side = 81;

} // namespace

const Attempt* real_failure(std::span<const Attempt> attempts) {
    for (const Group group : {Group::file, Group::puzzle}) {
        for (const Attempt& attempt : attempts) {
            if (attempt.trial.group == group && attempt.failed()) {
                return &attempt;
            }
        }
    }
    return nullptr;
}

Oddities usual_oddities(std::span<const Attempt> attempts) {
    if (const Attempt* real = real_failure(attempts)) {
        return real->trial.maze.oddities;
    }
    Oddities usual{Oddity::mirrored_labels, Oddity::portal_with_a_or_z, Oddity::oblong,
                   Oddity::port_at_middle};
    for (const Attempt& attempt : attempts) {
        if (const Oddities& own = attempt.trial.maze.oddities; attempt.trial.group == Group::file) {
            usual.insert(own.begin(), own.end());
        }
    }
    return usual;
}

bool is_edge_case(const Trial& trial, const Oddities& usual) {
    return !std::ranges::includes(usual, trial.maze.oddities);
}

const Attempt* failure_to_show(std::span<const Attempt> attempts) {
    const Attempt* real = real_failure(attempts);
    const Oddities usual = usual_oddities(attempts);
    // One bug can fail in several ways, so a maze that can be read beats a vast one that is alike.
    const auto drawbacks = [&](const Attempt& attempt) {
        const bool passed = !attempt.failed();
        const bool unreadable = attempt.trial.side() > medium_side;
        const bool fails_otherwise = real != nullptr && attempt.outcome != real->outcome;
        return std::tuple(passed, is_edge_case(attempt.trial, usual), unreadable, fails_otherwise,
                          attempt.trial.side());
    };
    const auto best = std::ranges::min_element(attempts, {}, drawbacks);
    return best != attempts.end() && best->failed() ? &*best : nullptr;
}

bool is_only_slow(std::span<const Attempt> attempts) {
    const Oddities usual = usual_oddities(attempts);
    return real_failure(attempts) != nullptr &&
           std::ranges::all_of(attempts, [&](const Attempt& attempt) {
               const bool slow = attempt.hung() && attempt.trial.side() > small_side;
               return !attempt.failed() || slow || is_edge_case(attempt.trial, usual);
           });
}

std::vector<std::string> passed_controls(const Trial& trial, std::span<const Attempt> attempts) {
    std::vector<std::string> passed;
    for (const Trial::Control& control : trial.controls) {
        if (std::ranges::any_of(attempts, [&](const Attempt& attempt) {
                return !attempt.failed() && attempt.trial.text == control.text;
            })) {
            passed.push_back(control.words);
        }
    }
    return passed;
}

} // namespace donut
