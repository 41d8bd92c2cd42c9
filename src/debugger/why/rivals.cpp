// Finds the columns that could be the answers, compares their verdicts, and words the question.
#include "donut/debugger/why/rivals.hpp"

#include "donut/output/shell.hpp"
#include "donut/solver/model/text.hpp"

#include <fmt/format.h>

#include <cctype>
#include <set>

namespace donut {
namespace {

/// The choice, on the runs that ended well or gave an answer.
struct Choice {
    const Candidate& chosen;
    const Column& answers;
    Runs all_runs;
    std::vector<std::size_t> runs = {};
    std::vector<std::size_t> with_route = {}; ///< Those that print no words for no route.

    Part part() const { return all_runs.front().trial.maze.right.part; }

    /// Of the different cases, since some mazes are tried on every edge.
    double share_right(const Column& column) const {
        std::set<std::pair<Answer, Answer>> cases;
        for (const std::size_t run : runs) {
            cases.emplace(number_in(column[run]), all_runs[run].right());
        }
        const auto right =
            std::ranges::count_if(cases, [](auto& one) { return one.first == one.second; });
        return static_cast<double>(right) / static_cast<double>(cases.size());
    }

    bool is_right_more_often(const Candidate& other) const {
        return share_right(*other.column) > share_right(answers);
    }

    /// Standard output counts as later than standard error.
    bool is_on_later_line(const Candidate& other) const {
        const auto line_of = [](const Value& one) {
            return std::pair(one.kind.channel, one.line_start);
        };
        int later = 0;
        for (const std::size_t run : runs) {
            const std::optional<Value>& theirs = (*other.column)[run];
            if (const std::optional<Value>& ours = (*chosen.column)[run]; ours && theirs) {
                later += line_of(*theirs) > line_of(*ours) ? 1 : -1;
            }
        }
        return later > 0;
    }

    /// A name beats any look without one. Standard error is full of bare numbers, so there it takes
    /// more than that.
    bool looks_better(const Candidate& other) const {
        const Value& ours = chosen.sample;
        const Value& theirs = other.sample;
        const Look least = theirs.kind.channel < ours.kind.channel ? Look::answer_word : Look::bare;
        const bool stands_out = other.is_last_of_kind() && theirs.look >= least;
        const bool has_only_name = theirs.is_named && !ours.is_named;
        return stands_out && (theirs.look > ours.look || has_only_name);
    }
};

// 1. Could it be the answers?

/// Such as the year in "Part 2 (2019): 396". A constant line was kept for its look.
bool is_title(const Candidate& other) {
    return other.is_one_number && !other.sample.kind.is_constant &&
           !other.sample.is_plainly_named();
}

/// Whether it is the other part's answer, and is not passed off as this part's by its name, or by
/// standing last where part 2 is asked for.
bool is_just_other_part(const Candidate& other, const Choice& choice) {
    if (other.sample.look == Look::other_heading) {
        return true;
    }
    const bool is_in_usual_place = choice.part() == Part::one || !choice.is_on_later_line(other);
    const bool has_better_name = other.sample.is_named && choice.looks_better(other);
    return other.gives_other_part() && is_in_usual_place && !has_better_name;
}

/// Whether it is another value than the chosen one, and is there wherever a route is found.
bool stands_beside(const Candidate& other, const Choice& choice) {
    const auto is_there = [&](std::size_t run) { return (*other.column)[run].has_value(); };
    const auto are_both_there = [&](std::size_t run) {
        return choice.answers[run] && is_there(run);
    };
    return other.origin() != choice.chosen.origin() &&
           std::ranges::all_of(choice.with_route, is_there) &&
           std::ranges::any_of(choice.runs, are_both_there);
}

bool could_be_answers(const Candidate& other, const Choice& choice) {
    return stands_beside(other, choice) && !is_title(other) && !is_just_other_part(other, choice);
}

// 2. Would a person take it for them?

/// Whether anything but its look speaks for it.
bool has_claim(const Candidate& other, const Choice& choice) {
    const bool follows_too = other.is_last_of_kind() && other.follows_this_part();
    return follows_too || choice.is_on_later_line(other) || choice.is_right_more_often(other);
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
    if (ours.is_plainly_named()) {
        return true;
    }
    if (!choice.chosen.follows_this_part()) {
        return false;
    }
    // "Part 2 steps: 396" may end the output, but so may "Part 2: reached ZZ at 397".
    const bool may_end_output =
        ours.look == Look::bare || (ours.look > Look::bare && !choice.is_right_more_often(other));
    return ours.is_named || (is_last && may_end_output);
}

// 3. Would it matter?

bool changes_verdict(const Candidate& other, const Choice& choice) {
    const double ours = choice.share_right(choice.answers);
    const double theirs = choice.share_right(*other.column);
    const bool passes_with_one_alone = (ours == 1) != (theirs == 1);
    return passes_with_one_alone || std::abs(ours - theirs) > 0.5;
}

bool is_rival(const Candidate& other, const Choice& choice, bool is_last) {
    const bool may_be_taken =
        choice.looks_better(other) ||
        (has_claim(other, choice) && !look_settles_it(other, choice, is_last));
    return may_be_taken && changes_verdict(other, choice);
}

/// A text with which --answer-after reads this column in every run, or an empty one. It tries the
/// line before the value in one run, and then ever less of it.
std::string text_that_finds(const Candidate& candidate, const Choice& choice, Commas commas) {
    const Column& column = *candidate.column;
    const Value& value = candidate.sample;
    std::string before =
        text_of(choice.all_runs[candidate.first_run].run, value.kind.channel).substr(0, value.at);
    before.erase(before.find_last_not_of(" \t\n") + 1);
    before.erase(0, before.rfind('\n') + 1);
    for (std::size_t size = std::min<std::size_t>(before.size(), 60); size > 0; --size) {
        const std::string text = before.substr(before.size() - size);
        const auto finds_it = [&](std::size_t run) {
            const std::optional<Value> found = value_after(text, choice.all_runs[run], commas);
            return !column[run] || (found && found->number == number_in(column[run]));
        };
        const bool starts_word = size == before.size() || before[before.size() - size - 1] == ' ' ||
                                 std::ispunct(static_cast<unsigned char>(text[0])) != 0;
        if (starts_word && text[0] != ' ' && printable(text) == text &&
            std::ranges::all_of(choice.runs, finds_it)) {
            return text;
        }
    }
    return "";
}

/// Quotes a run in which the two disagree, and the user's own if it can.
InputError question(const Choice& choice, const Candidate& other, Commas commas) {
    const Column& answers = choice.answers;
    const Column& rival = *other.column;
    const std::size_t run = std::ranges::max(choice.runs, {}, [&](std::size_t one) {
        return std::tuple(answers[one] && rival[one],
                          number_in(answers[one]) != number_in(rival[one]),
                          choice.all_runs[one].trial.is_users());
    });
    const TrialRun& shown = choice.all_runs[run];
    InputError error({"the verdict depends on which of these is the solver's answer on one maze"});
    for (const Column* column : {&answers, &rival}) {
        const bool is_first = column == &answers;
        const Value value = (*column)[run].value_or(Value{});
        error.error.message += fmt::format(R"({} {} in "{}")", is_first ? ":" : ", or",
                                           to_text(value.number), line_of(value, shown));
        const std::string text = text_that_finds(is_first ? choice.chosen : other, choice, commas);
        const std::string heading = fmt::format("Part {} answer:", number(choice.part()));
        error.notes.push_back({fmt::format(
            "if it is the {}, {}add: --answer-after {}", is_first ? "first" : "second",
            text.empty() ? fmt::format(R"(print "{}" just before it, and )", heading) : "",
            shell_word(text.empty() ? heading : text))});
    }
    return error;
}

} // namespace

std::optional<InputError> question_about(const Candidate& chosen, const Column& answers,
                                         std::span<const Candidate> candidates, Runs runs,
                                         Commas commas) {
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
    std::vector<Candidate> rivals;
    std::ranges::copy_if(candidates, std::back_inserter(rivals),
                         [&](const Candidate& other) { return could_be_answers(other, choice); });
    const bool is_last =
        std::ranges::none_of(rivals, [&](auto& other) { return choice.is_on_later_line(other); });
    std::erase_if(rivals,
                  [&](const Candidate& other) { return !is_rival(other, choice, is_last); });
    if (rivals.empty()) {
        return std::nullopt;
    }
    return question(choice, std::ranges::max(rivals, {}, &Candidate::merit), commas);
}

} // namespace donut
