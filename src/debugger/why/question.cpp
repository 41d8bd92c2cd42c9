// Picks a run to quote, and looks for a text with which --answer-after reads each choice.
#include "donut/debugger/why/question.hpp"

#include "donut/output/shell.hpp"
#include "donut/solver/model/text.hpp"

#include <fmt/format.h>

#include <cctype>

namespace donut {
namespace {

/// One way to read the solver, and the run that is quoted for it.
struct Alternative {
    Column column;
    std::size_t quoted_run;

    Value quoted() const { return column[quoted_run].value_or(Value{}); }
};

/// `396 in "Steps: 396"`.
std::string quotation(const Alternative& one, Runs runs) {
    const Value value = one.quoted();
    return fmt::format(R"({} in "{}")", value.is_zero ? "0" : to_text(value.number),
                       line_of(value, runs[one.quoted_run]));
}

/// Whether --answer-after reads the quoted value itself with this text, and the same numbers as the
/// column has in all the other runs.
bool text_reads(const std::string& text, const Alternative& one, const Choice& choice,
                Commas commas) {
    const std::optional<Value> found = value_after(text, choice.all_runs[one.quoted_run], commas);

    if (!found || found->place() != one.quoted().place()) {
        return false;
    }
    const Column read = column_after(text, choice.all_runs, commas);
    return std::ranges::all_of(choice.runs, [&](std::size_t run) {
        return number_in(read[run]) == number_in(one.column[run]);
    });
}

/// The line before a value, and then ever less of it.
std::vector<std::string> texts_before(const Value& value, const TrialRun& one) {
    constexpr std::size_t longest = 60;
    std::string line = text_of(one.run, value.kind.channel).substr(0, value.at);
    std::vector<std::string> texts;
    line.erase(line.find_last_not_of(" \t\r\n") + 1);
    line.erase(0, line.rfind('\n') + 1);
    for (std::size_t start = line.size() - std::min(line.size(), longest); start < line.size();
         ++start) {
        const bool starts_word = start == 0 || line[start - 1] == ' ' ||
                                 std::ispunct(static_cast<unsigned char>(line[start])) != 0;
        const std::string text = line.substr(start);
        if (starts_word && line[start] != ' ' && printable(text) == text) {
            texts.push_back(text);
        }
    }
    return texts;
}

/// What to add to the command, and to the solver too if no text reads just this column. The texts
/// come from the line of `model`'s first value.
std::string advice_for(const Alternative& one, const Candidate& model, const Choice& choice,
                       Commas commas) {
    for (const std::string& text : texts_before(model.sample, choice.all_runs[model.first_run])) {
        if (text_reads(text, one, choice, commas)) {
            return "add: --answer-after " + shell_word(text);
        }
    }
    const std::string heading = fmt::format("Part {} answer:", number(choice.part()));
    return fmt::format(R"(print "{}" just before the answer, and add: --answer-after {})", heading,
                       shell_word(heading));
}

} // namespace

InputError question_about_rival(const Choice& choice, const Candidate& rival, Commas commas) {
    const Column& ours = *choice.chosen.column;
    const Column& theirs = *rival.column;
    const auto disagree = [&](std::size_t run) {
        return number_in(ours[run]) != number_in(theirs[run]);
    };
    // A run in which both are printed and disagree, and the user's own if it can be.
    const std::size_t shown = std::ranges::max(choice.runs, {}, [&](std::size_t run) {
        const bool has_both =
            ours[run] && theirs[run] && ours[run]->place() != theirs[run]->place();
        return std::tuple(has_both, disagree(run), choice.all_runs[run].trial.is_users());
    });
    const Alternative first{ours, shown};
    const Alternative second{theirs, shown};
    return InputError(
        {fmt::format(
            "the verdict depends on which of these is the solver's answer on one maze: {}, or {}{}",
            quotation(first, choice.all_runs), quotation(second, choice.all_runs),
            disagree(shown) ? "" : "; on some mazes only one of them is printed")},
        {{"if it is the first, " + advice_for(first, choice.chosen, choice, commas)},
         {"if it is the second, " + advice_for(second, rival, choice, commas)}});
}

InputError question_about_stand_in(const Choice& choice, const Candidate& stand_in, Commas commas) {
    const Alternative without{*choice.chosen.column, choice.chosen.first_run};
    Alternative with{without.column, stand_in.first_run};
    for (std::size_t run = 0; run < with.column.size(); ++run) {
        if (!with.column[run]) {
            with.column[run] = (*stand_in.column)[run];
        }
    }
    return InputError(
        {fmt::format("the verdict depends on whether {} is the solver's answer, on a maze where it "
                     "prints nothing like {}",
                     quotation(with, choice.all_runs), quotation(without, choice.all_runs))},
        {{"if it is, " + advice_for(with, choice.chosen, choice, commas)},
         {"if it is not, " + advice_for(without, choice.chosen, choice, commas)}});
}

} // namespace donut
