// Puts the three questions to each other column.
#include "donut/debugger/why/rivals.hpp"

#include <set>

namespace donut {
namespace {

/// Of the different cases, since some mazes are tried on every edge.
double share_right(const Column& column, const Choice& choice) {
    std::set<std::pair<Answer, Answer>> cases;
    for (const std::size_t run : choice.runs) {
        cases.emplace(number_in(column[run]), choice.all_runs[run].right());
    }
    const auto right =
        std::ranges::count_if(cases, [](auto& one) { return one.first == one.second; });
    return static_cast<double>(right) / static_cast<double>(cases.size());
}

bool is_right_more_often(const Candidate& other, const Choice& choice) {
    return share_right(*other.column, choice) > share_right(choice.answers, choice);
}

/// Whether it mostly comes after the choice, by an offset into the output. Standard output counts
/// as later than standard error.
bool is_later_by(std::size_t Value::* offset, const Candidate& other, const Choice& choice) {
    const auto place = [&](const Value& one) { return std::pair(one.kind.channel, one.*offset); };
    int later = 0;
    for (const std::size_t run : choice.runs) {
        const std::optional<Value>& ours = (*choice.chosen.column)[run];
        const std::optional<Value>& theirs = (*other.column)[run];
        if (ours && theirs) {
            later += place(*theirs) > place(*ours) ? 1 : -1;
        }
    }
    return later > 0;
}

bool is_on_later_line(const Candidate& other, const Choice& choice) {
    return is_later_by(&Value::line_start, other, choice);
}

/// A name beats any look without one. Only the last of a kind counts, since the rest are a log.
bool looks_better(const Candidate& other, const Choice& choice) {
    const Value& ours = choice.chosen.sample;
    const Value& theirs = other.sample;

    const bool stands_out = other.is_last_of_kind() && theirs.look >= Look::bare;
    const bool has_only_name = theirs.is_named && !ours.is_named;
    return stands_out && (theirs.look > ours.look || has_only_name);
}

bool is_ever_beside_choice(const Candidate& other, const Choice& choice) {
    return std::ranges::any_of(choice.runs, [&](std::size_t run) {
        return (*choice.chosen.column)[run] && (*other.column)[run];
    });
}

// 1. Could it be the answers?

/// Each value has two addresses, so a column may be the chosen one over again.
bool is_second_value(const Candidate& other, const Choice& choice) {
    return std::ranges::any_of(choice.runs, [&](std::size_t run) {
        const std::optional<Value>& ours = (*choice.chosen.column)[run];
        const std::optional<Value>& theirs = (*other.column)[run];
        return ours && theirs && ours->place() != theirs->place();
    });
}

/// An answer is there wherever a route is found. A faulty solver may leave it out, so one that
/// follows the mazes may have gaps, if its look or its place speaks for it.
bool is_printed_like_an_answer(const Candidate& other, const Choice& choice) {
    const auto is_there = [&](std::size_t run) { return (*other.column)[run].has_value(); };
    const bool may_have_gaps = other.follows_this_part() &&
                               (looks_better(other, choice) || is_on_later_line(other, choice));
    return may_have_gaps || std::ranges::all_of(choice.with_route, is_there);
}

/// Such as the level in "3,5,0", or whatever comes after the other part's answer on its line.
bool is_detail(const Candidate& other, std::span<const Candidate> candidates) {
    const auto is_inner_zero = [](const std::optional<Value>& value) {
        return value && value->is_zero && value->is_embedded;
    };
    const auto is_other_part_before_it = [&](const Candidate& one) {
        const std::optional<Value>& answer = (*one.column)[other.first_run];
        const bool shares_line = answer && answer->kind.channel == other.sample.kind.channel &&
                                 answer->line_start == other.sample.line_start;
        return one.gives_other_part() && shares_line && answer->at < other.sample.at;
    };
    return !other.follows_this_part() && (std::ranges::any_of(*other.column, is_inner_zero) ||
                                          std::ranges::any_of(candidates, is_other_part_before_it));
}

/// Whether it is the other part's answer, and is not passed off as this part's by its name, or by
/// standing last where part 2 is asked for.
bool is_just_other_part(const Candidate& other, const Choice& choice) {
    if (other.sample.look == Look::other_heading) {
        return true;
    }
    const bool is_in_usual_place = choice.part() == Part::one || !is_on_later_line(other, choice);
    const bool has_better_name = other.sample.is_named && looks_better(other, choice);
    return other.gives_other_part() && is_in_usual_place && !has_better_name;
}

bool could_be_answers(const Candidate& other, const Choice& choice,
                      std::span<const Candidate> candidates) {
    if (!is_second_value(other, choice) || !is_printed_like_an_answer(other, choice)) {
        return false;
    }
    return !other.is_title() && !is_just_other_part(other, choice) && !is_detail(other, candidates);
}

// 2. Would a person take it for them?

/// Whether anything but its look speaks for it.
bool has_claim(const Candidate& other, const Choice& choice) {
    const bool follows_too = other.is_last_of_kind() && other.follows_this_part();
    return follows_too || is_on_later_line(other, choice) || is_right_more_often(other, choice);
}

/// Two values that are named alike. Or two bare ones, of which the last may be a part 2 gone wrong.
bool are_alike(const Candidate& other, const Choice& choice) {
    const Look look = choice.chosen.sample.look;
    const bool may_be_both_parts = look == Look::bare && choice.part() == Part::one;
    return other.sample.look == look && (other.sample.is_plainly_named() || may_be_both_parts);
}

/// Whether the chosen value's name or place marks it as the answer, against this other one.
/// `is_last` is whether no column that could be the answers stands on a later line.
bool look_settles_it(const Candidate& other, const Choice& choice, bool is_last) {
    const Value& ours = choice.chosen.sample;
    if (are_alike(other, choice)) {
        return false;
    }
    // "bfs result: 396" may be a debug line, and the 397 after it the answer.
    const bool follows_afterwards =
        other.follows_this_part() && is_later_by(&Value::at, other, choice);
    if (follows_afterwards && !ours.is_named_by_heading()) {
        return false;
    }
    if (ours.is_plainly_named()) {
        return true;
    }
    if (!choice.chosen.follows_this_part()) {
        return false;
    }
    // "Part 2 steps: 396" may end the output, but so may "Part 2: reached ZZ at 397".
    const bool may_end_output =
        ours.look == Look::bare || (ours.look > Look::bare && !is_right_more_often(other, choice));
    return ours.is_named || (is_last && may_end_output);
}

// 3. Would it matter?

bool changes_verdict(const Candidate& other, const Choice& choice) {
    const double ours = share_right(choice.answers, choice);
    const double theirs = share_right(*other.column, choice);
    const bool passes_with_one_alone = (ours == 1) != (theirs == 1);
    return passes_with_one_alone || std::abs(ours - theirs) > 0.5;
}

bool is_rival(const Candidate& other, const Choice& choice, bool is_last) {
    const bool may_be_taken =
        looks_better(other, choice) ||
        (has_claim(other, choice) && !look_settles_it(other, choice, is_last));
    return may_be_taken && changes_verdict(other, choice);
}

} // namespace

Choice choice_of(const Candidate& chosen, const Column& answers,
                 std::span<const Candidate> candidates, Runs runs) {
    Choice choice{chosen, answers, runs};
    for (std::size_t run = 0; run < runs.size(); ++run) {
        if (runs[run].ended_well() || answers[run]) {
            choice.runs.push_back(run);
            const auto says_no_route = [&](const Candidate& one) {
                return is_word_for_no_route((*one.column)[run]);
            };
            if (std::ranges::none_of(candidates, says_no_route)) {
                choice.with_route.push_back(run);
            }
        }
    }
    return choice;
}

const Candidate* rival_of(const Choice& choice, std::span<const Candidate> candidates) {
    std::vector<const Candidate*> possible;
    for (const Candidate& other : candidates) {
        if (could_be_answers(other, choice, candidates)) {
            possible.push_back(&other);
        }
    }
    const bool is_last = std::ranges::none_of(
        possible, [&](const Candidate* other) { return is_on_later_line(*other, choice); });
    std::erase_if(possible,
                  [&](const Candidate* other) { return !is_rival(*other, choice, is_last); });
    return possible.empty() ? nullptr : std::ranges::max(possible, {}, &Candidate::merit);
}

const Candidate* stand_in_for(const Choice& choice, std::span<const Candidate> candidates) {
    const auto stands_in = [&](const Candidate& other) {
        const auto fills_gap = [&](std::size_t run) {
            return !choice.answers[run] && (*other.column)[run];
        };
        return other.follows_this_part() && !is_ever_beside_choice(other, choice) &&
               std::ranges::any_of(choice.runs, fills_gap);
    };
    const auto found = std::ranges::find_if(candidates, stands_in);
    return found != candidates.end() ? &*found : nullptr;
}

bool has_competitor(const Choice& choice, std::span<const Candidate> candidates) {
    const auto competes = [&](const Candidate& other) {
        const auto disagrees = [&](std::size_t run) {
            return number_in((*other.column)[run]) != number_in(choice.answers[run]);
        };
        return other.follows_this_part() && std::ranges::any_of(choice.runs, disagrees);
    };
    return !choice.chosen.sample.is_named_by_heading() && std::ranges::any_of(candidates, competes);
}

} // namespace donut
