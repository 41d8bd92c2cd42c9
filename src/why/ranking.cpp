// Holds each track against the right answers, and then sorts the tracks by claim and by look.
#include "donut/why/ranking.hpp"

#include <set>

namespace donut {
namespace {

bool is_marked(const Value& value) { return value.look > Look::bare; }

/// Whether a number is within a factor of three of either answer, or between the two.
bool is_plausible(Steps number, Steps right, Steps other) {
    return number >= std::min(right, other) / 3 && number / 3 <= std::max(right, other);
}

/// What one track's values have in common with the right answers.
struct Tally {
    RankedTrack ranked;
    int numbers = 0; ///< Runs on which it is a number.
    int corridors_matched = 0;
    std::set<Steps> different_numbers = {};
    std::set<Steps> answers_matched = {};
    bool is_always_printed = true; ///< On each run that ended well.

    void add(const std::optional<Value>& value, const Attempt& attempt) {
        is_always_printed &= attempt.run.status != 0 || value;
        const SolvedMaze& maze = attempt.trial.maze;
        const Steps right = maze.right.steps.value_or(0);
        const Steps other = maze.other_part.value_or(right).value_or(right);
        const bool parts_differ_widely = 2 * std::max(right, other) >= 3 * std::min(right, other);
        const Answer number = value ? as_answer(value->text, right) : std::nullopt;
        if (!maze.right.steps) {
            return;
        }
        ranked.telling_mazes += parts_differ_widely ? 1 : 0;
        if (!number) {
            return;
        }
        const Steps steps = std::clamp<Steps>(*number, -1, unreached / 2) - ranked.track->surplus;
        ++numbers;
        different_numbers.insert(*number);
        ranked.plausible += is_plausible(steps, right, other) ? 1 : 0;
        if (steps == right) {
            ++ranked.matches;
            corridors_matched += attempt.trial.group == Group::walk ? 1 : 0;
            answers_matched.insert(*number);
        }
        if (parts_differ_widely) {
            const bool is_high = steps > (right + other) / 2;
            ++(is_high == (right > other) ? ranked.near_this_part : ranked.near_other_part);
        }
    }

    /// Any two of many mazes can match by chance. So it takes both corridors, or most of the runs.
    bool follows_mazes() const {
        return ranked.track->position && (corridors_matched >= 2 || 2 * ranked.matches > numbers);
    }

    Claim claim() const {
        const Value& sample = *ranked.sample;
        const bool always_plausible = ranked.plausible == numbers;
        if (!ranked.track->position) {
            // A bare number that grows with the answers is one too, however it was miscounted.
            if (sample.look == Look::bare && ranked.grows_with_answers) {
                return Claim::sure;
            }
            // A number that never changes may be a check, as in "Expected result: 396". It is the
            // answer only on a line with nothing else but its name.
            const bool may_be_a_check = different_numbers.size() == 1 && sample.words_on_line > 2;
            if (sample.is_called_answer && is_always_printed && !may_be_a_check) {
                return Claim::sure;
            }
            const bool could_be_answer =
                always_plausible || sample.look == Look::bare || sample.is_called_answer;
            return could_be_answer ? Claim::guess : Claim::none;
        }
        if (!follows_mazes()) {
            return Claim::none;
        }
        // A timing may follow two corridors by chance, and so may a table of walks between ports.
        const bool confirmed = answers_matched.size() >= 3 && 2 * ranked.plausible >= numbers;
        return is_marked(sample) || always_plausible || confirmed ? Claim::sure : Claim::guess;
    }
};

/// Whether two bare values stand one below the other, as the two parts often do.
bool are_bare_neighbours(const RankedTrack& a, const RankedTrack& b) {
    const auto are_neighbours = [](const std::optional<Value>& x, const std::optional<Value>& y) {
        return x && y && std::abs(x->line - y->line) == 1;
    };
    return a.sample->look == Look::bare && b.sample->look == Look::bare &&
           std::ranges::mismatch(a.track->values, b.track->values, std::not_fn(are_neighbours))
                   .in1 != a.track->values.end();
}

/// Standard output comes first, and then the look of the line.
auto appearance(const RankedTrack& one) {
    return std::pair(one.track->channel == standard_output, one.sample->look);
}

bool counts_from_last_line(const RankedTrack& one) {
    return one.track->position && one.track->position->line < 0;
}

/// The later of two lines counts. On one line, "396 steps" beats "397 tiles"; then the first value
/// after a heading counts, and on any other line the last.
auto order_of(const Value& value) {
    const auto at = static_cast<std::ptrdiff_t>(value.at);
    return std::tuple(value.line, !value.has_unit, is_marked(value) ? -at : at);
}

/// In part 1, the later of two like values may be a faulty part 2, as in "77" above "None". It is
/// taken for that if the two agree on the corridors, and it ever strays from part 1's answer.
bool may_be_part_two(const RankedTrack& one, std::span<const RankedTrack> all) {
    return one.near_this_part < one.telling_mazes &&
           std::ranges::any_of(
               all,
               [&](const RankedTrack& earlier) {
                   return earlier.sample->at < one.sample->at &&
                          earlier.sample->text == one.sample->text;
               });
}

/// Null if nothing stood in the track's place on any run.
const Value* first_value(const Track& track) {
    for (const std::optional<Value>& value : track.values) {
        if (value) {
            return &*value;
        }
    }
    return nullptr;
}

} // namespace

std::vector<RankedTrack> rank_tracks(std::span<const Track> tracks,
                                     std::span<const Attempt> attempts) {
    std::vector<RankedTrack> ranked;
    for (const Track& track : tracks) {
        const Value* sample = first_value(track);
        if (sample == nullptr) {
            continue;
        }
        Tally tally{{&track, sample}};
        for (std::size_t run = 0; run < attempts.size(); ++run) {
            tally.add(track.values[run], attempts[run]);
        }
        RankedTrack& one = tally.ranked;
        one.follows_mazes = tally.follows_mazes();
        one.grows_with_answers =
            one.plausible == tally.numbers && tally.different_numbers.size() >= 3;
        one.claim = tally.claim();
        // A value under this part's heading is its answer, even if the solver swapped the parts.
        if (one.claim == Claim::sure && one.gives_only_other_part() &&
            one.sample->heading != Heading::this_part) {
            one.claim = Claim::other_part;
        }
        if (one.claim != Claim::none) {
            ranked.push_back(one);
        }
    }
    // If "77" is part 1, then the "None" below it is part 2, although it follows no maze.
    for (RankedTrack& one : ranked) {
        if (std::ranges::any_of(ranked, [&](const RankedTrack& other) {
                return other.claim == Claim::other_part && are_bare_neighbours(one, other);
            })) {
            one.claim = Claim::sure;
        }
    }
    const bool is_part_one = attempts.front().trial.maze.right.part == Part::one;
    const std::vector<RankedTrack> all = ranked;
    const auto merit = [&](const RankedTrack& one) {
        const bool is_this_part =
            !one.gives_only_other_part() && !(is_part_one && may_be_part_two(one, all));
        // The last two only choose among the positions of one and the same value.
        return std::tuple(one.claim, appearance(one), is_this_part, order_of(*one.sample),
                          counts_from_last_line(one), one.matches);
    };
    std::ranges::stable_sort(ranked, std::greater{}, merit);
    return ranked;
}

bool is_rival(const RankedTrack& other, const RankedTrack& answer, Part part) {
    const Value& theirs = *other.sample;
    const Value& ours = *answer.sample;
    const bool same_stream = other.track->channel == answer.track->channel;
    const bool is_later_and_alike =
        appearance(other) == appearance(answer) && theirs.line > ours.line;
    if (theirs.look > ours.look) {
        return true;
    }
    if (!other.follows_mazes) {
        return other.grows_with_answers && is_later_and_alike && !other.gives_only_other_part();
    }
    if (theirs.look == Look::other_part && other.near_this_part == 0) {
        return false;
    }
    if (same_stream && theirs.at == ours.at) {
        // These are two ways to find one value again, and on some maze they find different lines.
        return other.matches > answer.matches || !counts_from_last_line(answer);
    }
    if (other.claim == Claim::other_part) {
        return part == Part::two && is_later_and_alike; // Part 1 is seldom printed last.
    }
    if (other.claim == Claim::guess) {
        return is_later_and_alike;
    }
    const bool same_line = same_stream && theirs.line == ours.line;
    const bool marking_decided =
        is_marked(ours) && (theirs.look < ours.look || (same_line && ours.is_called_answer));
    return !marking_decided;
}

} // namespace donut
