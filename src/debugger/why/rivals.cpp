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
    Runs attempts;
    std::vector<std::size_t> runs = {};
    std::vector<std::size_t> with_route = {}; ///< Those that print no words for no route.

    Part part() const { return attempts.front().trial.maze.right.part; }

    /// Of the different cases, since some mazes are tried on every edge.
    double share_right(const Column& column) const {
        std::set<std::pair<Answer, Answer>> cases;
        for (const std::size_t run : runs) {
            cases.emplace(number_in(column[run]), attempts[run].right());
        }
        const auto right =
            std::ranges::count_if(cases, [](auto& one) { return one.first == one.second; });
        return static_cast<double>(right) / static_cast<double>(cases.size());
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
        return other.rank == -1 && theirs.look >= least &&
               (theirs.look > ours.look || (theirs.is_named && !ours.is_named));
    }

    /// Whether the column is there wherever a route is found, and is neither a title nor just the
    /// other part.
    bool could_be_answers(const Candidate& other) const {
        const Value& value = other.sample;
        const bool is_filled = std::ranges::all_of(
            with_route, [&](std::size_t run) { return (*other.column)[run].has_value(); });
        // Such as the year in "Part 2 (2019): 396". A constant line was kept for its look.
        const bool is_title =
            other.is_one_number && !value.kind.is_constant && !value.is_plainly_named();
        const bool is_in_usual_place = part() == Part::one || !is_on_later_line(other);
        const bool is_called_answer = value.is_named && looks_better(other);
        const bool is_other_part =
            value.look == Look::other_heading ||
            (other.gives_other_part() && is_in_usual_place && !is_called_answer);
        const bool meets_choice = std::ranges::any_of(
            runs, [&](std::size_t run) { return answers[run] && (*other.column)[run]; });
        return is_filled && meets_choice && !is_title && !is_other_part &&
               other.origin() != chosen.origin();
    }

    /// `is_last` is whether no column that could be the answers stands on a later line.
    bool is_rival(const Candidate& other, bool is_last) const {
        const Value& ours = chosen.sample;
        const double our_share = share_right(answers);
        const double their_share = share_right(*other.column);

        // "Part 2 steps: 396" may end the output, and so may "Part 2: reached ZZ at 397".
        const bool ends_output = is_last && (ours.look == Look::bare ||
                                             (ours.look > Look::bare && our_share >= their_share));
        const bool is_marked = ours.is_plainly_named() ||
                               (chosen.follows_this_part() && (ours.is_named || ends_output));
        // Of two bare values, the last may be a part 2 that goes wrong.
        const bool are_alike =
            other.sample.look == ours.look &&
            (other.sample.is_plainly_named() || (ours.look == Look::bare && part() == Part::one));
        const bool has_claim = is_on_later_line(other) || their_share > our_share ||
                               (other.rank == -1 && other.follows_this_part());
        const bool changes_verdict =
            (our_share == 1) != (their_share == 1) || std::abs(our_share - their_share) > 0.5;
        return changes_verdict && (looks_better(other) || (has_claim && (!is_marked || are_alike)));
    }
};

/// A text with which --answer-after reads this column in every run, or an empty one. It tries the
/// line before the value in one run, and then ever less of it.
std::string text_that_finds(const Candidate& candidate, const Choice& choice, Commas commas) {
    const Column& column = *candidate.column;
    const Value& value = candidate.sample;
    std::string before =
        text_of(choice.attempts[candidate.first_run].run, value.kind.channel).substr(0, value.at);
    before.erase(before.find_last_not_of(" \t\n") + 1);
    before.erase(0, before.rfind('\n') + 1);
    for (std::size_t size = std::min<std::size_t>(before.size(), 60); size > 0; --size) {
        const std::string text = before.substr(before.size() - size);
        const auto finds_it = [&](std::size_t run) {
            const std::optional<Value> found = value_after(text, choice.attempts[run], commas);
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
                          choice.attempts[one].trial.is_users());
    });
    const Attempt& shown = choice.attempts[run];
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
                                         std::span<const Candidate> candidates, Runs attempts,
                                         Commas commas) {
    Choice choice{chosen, answers, attempts};
    for (std::size_t run = 0; run < attempts.size(); ++run) {
        if (attempts[run].run.status == 0 || answers[run]) {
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
                         [&](const Candidate& other) { return choice.could_be_answers(other); });
    const bool is_last =
        std::ranges::none_of(rivals, [&](auto& other) { return choice.is_on_later_line(other); });
    std::erase_if(rivals, [&](const Candidate& other) { return !choice.is_rival(other, is_last); });
    if (rivals.empty()) {
        return std::nullopt;
    }
    return question(choice, std::ranges::max(rivals, {}, &Candidate::merit), commas);
}

} // namespace donut
