// Ranks the columns, and reads the best one.
#include "donut/debugger/why/reader.hpp"

#include "donut/debugger/why/rivals.hpp"

#include <set>

namespace donut {
namespace {

Answer other_part(const TrialRun& one) { return one.trial.maze.other_part.value_or(std::nullopt); }

/// Whether neither is more than one and a half times the other.
bool is_near(Answer number, Answer right) {
    return number && right && *number >= *right - *right / 3 && *number <= *right + *right / 2;
}

/// A column follows the mazes if it is off by the same few steps on two with different answers, and
/// is mostly near the answer of one part.
bool follows_mazes(const Column& column, Runs runs) {
    std::map<Steps, std::set<Answer>> answers_by_surplus;
    std::map<std::pair<Answer, Answer>, bool> is_near_in_case;
    for (std::size_t run = 0; run < column.size(); ++run) {
        const TrialRun& one = runs[run];
        if (const Answer number = number_in(column[run])) {
            is_near_in_case[{number, one.right()}] =
                is_near(number, one.right()) || is_near(number, other_part(one));
            answers_by_surplus[std::max<Steps>(*number, 0) - one.right().value_or(0)].insert(
                one.right());
        }
    }
    const auto near = std::ranges::count_if(is_near_in_case, [](auto& one) { return one.second; });
    return 2 * near > std::ssize(is_near_in_case) &&
           std::ranges::any_of(answers_by_surplus, [](const auto& entry) {
               return std::abs(entry.first) <= 4 && entry.second.size() > 1;
           });
}

/// Above 0 if the column is more often near this part's answer, and below 0 if near the other's. A
/// crash may leave part 1 as the last line, so crashes count only where the other runs cannot tell.
int lean_of(const Column& column, Runs runs) {
    int ended_well = 0;
    int broke_off = 0;
    for (std::size_t run = 0; run < column.size(); ++run) {
        const TrialRun& one = runs[run];
        const Answer number = number_in(column[run]);
        (one.ended_well() ? ended_well : broke_off) +=
            static_cast<int>(is_near(number, one.right())) -
            static_cast<int>(is_near(number, other_part(one)));
    }
    return ended_well != 0 ? ended_well : broke_off;
}

Claim claim_of(const Candidate& one, Runs runs) {
    const Look look = one.sample.look;
    if (one.lean) {
        return look == Look::heading || one.lean >= 0 ? Claim::this_part : Claim::other_part;
    }
    const Column& column = *one.column;
    const bool has_number = std::ranges::count(column, Answer(), number_in) < std::ssize(column);
    const bool is_always_there = std::ranges::equal(
        column, runs, [](auto& value, const TrialRun& run) { return value || !run.ended_well(); });
    const bool only_counts = one.sample.is_zero && look != Look::bare; // As in "at level 0".
    const bool is_named_answer = one.sample.is_called_answer() && !one.is_one_number;
    if (is_named_answer && (has_number || is_always_there)) {
        return Claim::this_part;
    }
    if (has_number || only_counts) {
        return Claim::guess;
    }
    return is_always_there ? Claim::in_its_place : Claim::sometimes_no_route;
}

/// Whether the other part's answer is printed in the same form.
bool shares_kind_with_other_part(const Candidate& one, std::span<const Candidate> candidates) {
    return std::ranges::any_of(candidates, [&](const Candidate& other) {
        return other.gives_other_part() && other.sample.kind == one.sample.kind;
    });
}

/// The last value of a run is part 2, however far off, if part 1 stands above it in the same form.
void find_part_2_by_place(std::vector<Candidate>& candidates) {
    const auto last = std::ranges::max_element(candidates, {}, [](const Candidate& one) {
        return std::tuple(one.is_last_of_kind(), -static_cast<int>(one.first_run),
                          one.sample.kind.channel, one.sample.at);
    });
    const bool is_guess = last != candidates.end() && last->claim == Claim::guess;
    if (is_guess && shares_kind_with_other_part(*last, candidates)) {
        last->claim = Claim::in_its_place;
    }
}

std::vector<Candidate> candidates_in(const Columns& columns, Runs runs) {
    std::vector<Candidate> candidates;
    for (const auto& [address, column] : columns) {
        const auto first = std::ranges::find_if(column, [](auto& one) { return one.has_value(); });
        const Value sample = first_in(column);
        const auto is_same = [&](auto& value) { return !value || value->number == sample.number; };
        Candidate one{address.rank,
                      &column,
                      static_cast<std::size_t>(first - column.begin()),
                      sample,
                      follows_mazes(column, runs) ? std::optional(lean_of(column, runs))
                                                  : std::nullopt,
                      sample.number && std::ranges::all_of(column, is_same)};
        one.claim = claim_of(one, runs);
        // Standard error is full of numbers, so a guess there needs a name.
        if (one.claim != Claim::guess || address.kind.channel == Channel::out || sample.is_named) {
            candidates.push_back(one);
        }
    }
    if (runs.front().trial.maze.right.part == Part::two) {
        find_part_2_by_place(candidates);
    }
    return candidates;
}

/// Above 0 if the first column's value is more often printed after the second's than before it.
int lateness(const Column& first, const Column& second) {
    // On one line, a named value counts as the later.
    const auto place = [](const Value& one) {
        return std::tuple(one.line_start, one.is_named, one.at);
    };
    int later = 0;
    for (std::size_t run = 0; run < first.size(); ++run) {
        const std::optional<Value>& ours = first[run];
        const std::optional<Value>& theirs = second[run];
        if (ours && theirs && ours->at != theirs->at) {
            later += place(*ours) > place(*theirs) ? 1 : -1;
        }
    }
    return later;
}

/// Between two columns of equal merit, the later value wins. Each value has two addresses, though,
/// and of those the one wins that is less easily upset by lines that come and go.
bool displaces(const Candidate& challenger, const Candidate& best,
               std::span<const Candidate> candidates) {
    const bool counts_from_start = challenger.rank >= 0;
    const bool are_one_value = challenger.origin() == best.origin();
    const bool has_log_after_it = std::min(challenger.rank, best.rank) < -1;
    if (are_one_value && has_log_after_it) {
        return counts_from_start;
    }
    if (const int later = lateness(*challenger.column, *best.column); later != 0) {
        return later > 0;
    }
    // Counted from the start, a missing part stays missing, and the other is not read in its place.
    // A value that is alone of its kind is counted from the end, past any log above it.
    return shares_kind_with_other_part(challenger, candidates) ? counts_from_start
                                                               : !counts_from_start;
}

const Candidate& best_of(const std::vector<Candidate>& candidates) {
    const Candidate* best = &*std::ranges::max_element(candidates, {}, &Candidate::merit);
    for (const Candidate& one : candidates) {
        if (one.merit() == best->merit() && displaces(one, *best, candidates)) {
            best = &one;
        }
    }
    return *best;
}

/// What stands in the place of a missing answer: words for no route, or the answer in another form,
/// as in "path 10" and "path BC-DE 396". Of several, the last.
std::optional<Value> instead_of(const Candidate& best, std::size_t run,
                                std::span<const Candidate> candidates) {
    std::optional<Value> last;
    for (const Candidate& other : candidates) {
        const std::optional<Value>& value = (*other.column)[run];
        const bool is_other_form = other.follows_this_part() && !(*other.column)[best.first_run];
        if (value && (is_word_for_no_route(value) || is_other_form) &&
            (!last || value->at > last->at)) {
            last = value;
        }
    }
    return last;
}

/// The value in the best column, if it counts.
std::optional<Value> answer_of(const TrialRun& attempt, std::size_t run, const Candidate& best,
                               std::span<const Candidate> candidates, const Columns& columns) {
    const std::optional<Value>& value = (*best.column)[run];
    if (attempt.ended_well()) {
        return value ? value : instead_of(best, run, candidates);
    }
    if (!value) {
        return std::nullopt;
    }
    // A solver may answer, and then crash or hang in the other part. But a number that has had
    // others of its kind before it may as well be a counter.
    const auto first = columns.find({value->kind, 0});
    const bool may_be_counter =
        best.rank < 0 && first != columns.end() && number_in(first->second[run]) != value->number;
    const bool is_plausible = value->number == attempt.right() ||
                              (value->number && value->is_named) ||
                              (is_near(value->number, attempt.right()) && !may_be_counter);
    return best.claim == Claim::this_part && is_plausible ? value : std::nullopt;
}

/// Both parts are equal on a corridor, so "8,8" there shows that a comma parts two numbers.
Commas commas_on(const TrialRun& corridor) {
    const std::string text = text_of(corridor.run, Channel::out);
    const auto are_both_parts = [&](const Value& first, const Value& second) {
        return first.number == second.number && text[second.at - 1] == ',';
    };
    const std::vector<Value> values = values_in(corridor, Channel::out, Commas::separate);
    return std::ranges::adjacent_find(values, are_both_parts) == values.end() ? Commas::join
                                                                              : Commas::separate;
}

/// Silence is right on a maze with no route, if the solver has shown that it can answer.
Outcome outcome_of(const TrialRun& one, const std::optional<Value>& value, bool has_ever_answered) {
    const Answer answer = number_in(value);
    if (!value && !one.ended_well()) {
        return one.run.status ? Outcome::crash : Outcome::timeout;
    }
    if (answer == one.right() && has_ever_answered) {
        return Outcome::right;
    }
    if (!answer) {
        return value ? Outcome::no_route : Outcome::silence;
    }
    return one.right() && answer > one.right() ? Outcome::too_high : Outcome::too_low;
}

Reading reading_of(const Column& answers, Runs runs) {
    const bool has_ever_answered = count_values(answers) > 0;
    Reading reading{.follows_mazes = follows_mazes(answers, runs)};
    for (std::size_t run = 0; run < runs.size(); ++run) {
        const TrialRun& one = runs[run];
        const std::optional<Value>& value = answers[run];
        const std::optional<Quote> quote =
            value ? std::optional(Quote{value->number, line_of(*value, one)}) : std::nullopt;
        reading.attempts.push_back(
            {one.trial, one.run, quote, outcome_of(one, value, has_ever_answered)});
    }
    return reading;
}

} // namespace

Reading read_answers(Runs runs, std::string_view answer_after) {
    const Commas commas = commas_on(runs.front());
    Column answers(runs.size());
    if (!answer_after.empty()) {
        std::ranges::transform(runs, answers.begin(), [&](const TrialRun& one) {
            return value_after(answer_after, one, commas);
        });
        return reading_of(answers, runs);
    }
    const Columns columns = line_up(runs, commas);
    const std::vector<Candidate> candidates = candidates_in(columns, runs);
    if (candidates.empty()) {
        return reading_of(answers, runs);
    }
    const Candidate& best = best_of(candidates);
    for (std::size_t run = 0; run < runs.size(); ++run) {
        answers[run] = answer_of(runs[run], run, best, candidates, columns);
    }
    Reading reading = reading_of(answers, runs);
    reading.question = question_about(best, answers, candidates, runs, commas);
    return reading;
}

} // namespace donut
