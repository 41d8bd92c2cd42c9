// Ranks the columns, and reads the best one.
#include "donut/debugger/why/reader.hpp"

#include "donut/debugger/why/question.hpp"

#include <set>

namespace donut {
namespace {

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
        return one.is_title() ? Claim::title : Claim::guess;
    }
    return is_always_there ? Claim::in_its_place : Claim::sometimes_no_route;
}

/// Whether the other part's answer is printed in the same form.
bool shares_kind_with_other_part(const Candidate& one, std::span<const Candidate> candidates) {
    return std::ranges::any_of(candidates, [&](const Candidate& other) {
        return other.gives_other_part() && other.sample.kind == one.sample.kind;
    });
}

/// The last value of a run is the answer, however far off, if the other part has the same form.
void find_answer_by_place(std::vector<Candidate>& candidates) {
    const auto last = std::ranges::max_element(candidates, {}, [](const Candidate& one) {
        return std::tuple(one.is_last_of_kind(), -static_cast<int>(one.first_run),
                          one.sample.place());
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
        const bool is_guess = one.claim == Claim::guess || one.claim == Claim::title;
        if (!is_guess || address.kind.channel == Channel::out || sample.is_named) {
            candidates.push_back(one);
        }
    }
    find_answer_by_place(candidates);
    return candidates;
}

/// Above 0 if the first column's value is more often printed after the second's than before it.
int lateness(const Column& first, const Column& second) {
    int later = 0;
    for (std::size_t run = 0; run < first.size(); ++run) {
        const std::optional<Value>& ours = first[run];
        const std::optional<Value>& theirs = second[run];
        if (ours && theirs && ours->at != theirs->at) {
            later += ours->at > theirs->at ? 1 : -1;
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

/// Words for no route stand in for a missing answer. Of several, the last.
std::optional<Value> words_for_no_route(std::size_t run, std::span<const Candidate> candidates) {
    std::optional<Value> last;
    for (const Candidate& other : candidates) {
        const std::optional<Value>& value = (*other.column)[run];
        const bool is_later = value && (!last || value->at > last->at);
        if (is_later && is_word_for_no_route(value)) {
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
        return value ? value : words_for_no_route(run, candidates);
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

/// For each pair such as "10,10" that a run prints, how far it is from the answer.
std::set<Steps> surpluses_of_pairs(const TrialRun& one) {
    const std::string text = text_of(one.run, Channel::out);
    const std::vector<Value> values = values_in(one, Channel::out, Commas::separate);
    std::set<Steps> surpluses;
    for (std::size_t i = 1; i < values.size(); ++i) {
        const Answer number = values[i].number;
        const bool is_pair = number == values[i - 1].number && text[values[i].at - 1] == ',';
        if (is_pair) {
            surpluses.insert(number.value_or(0) - one.right().value_or(0));
        }
    }
    return surpluses;
}

/// Both parts are equal on a corridor. So "10,10" on one and "16,16" on the next show that a comma
/// parts two answers, and a place such as "2,2" on both does not.
Commas commas_in(Runs runs) {
    if (runs.size() < 2) {
        return Commas::join;
    }
    const std::set<Steps> first = surpluses_of_pairs(runs[0]);
    const std::set<Steps> second = surpluses_of_pairs(runs[1]);
    const bool has_both_parts = std::ranges::find_first_of(first, second) != first.end();
    return has_both_parts ? Commas::separate : Commas::join;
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
            value ? std::optional(
                        Quote{value->number, line_of(*value, one), value->look == Look::heading})
                  : std::nullopt;
        reading.attempts.push_back(
            {one.trial, one.run, quote, outcome_of(one, value, has_ever_answered)});
    }
    return reading;
}

} // namespace

Reading read_answers(Runs runs, std::string_view answer_after) {
    const Commas commas = commas_in(runs);
    if (!answer_after.empty()) {
        return reading_of(column_after(answer_after, runs, commas), runs);
    }
    Column answers(runs.size());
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
    const Choice choice = choice_of(best, answers, candidates, runs);
    if (const Candidate* rival = rival_of(choice, candidates)) {
        reading.question = question_about_rival(choice, *rival, commas);
    } else if (const Candidate* stand_in = stand_in_for(choice, candidates)) {
        reading.question = question_about_stand_in(choice, *stand_in, commas);
    }
    reading.is_contested = reading.question.has_value() || has_competitor(choice, candidates);
    return reading;
}

} // namespace donut
