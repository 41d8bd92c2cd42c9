// The sentences on the cause: the outline, a named mistake, where the solver fails, and leads.
#include "donut/debugger/why/report.hpp"

#include "donut/solver/model/text.hpp"

#include <fmt/format.h>

#include <utility>

namespace donut {
namespace {

std::string outline_text(const OutlineNeed& need, const SolvedMaze& file) {
    const SolvedMaze& small = need.small.trial.maze;
    return fmt::format(
        "It depends on your file's size or hole: it fails a maze of {} by {} tiles, and {} "
        "when that is stretched to your file's {} by {}. So the trials were stretched.\n",
        small.width, small.height, need.still_fails ? "fails differently" : "passes", file.width,
        file.height);
}

/// No trait can set apart the failures of a solver that fails them all. One that never answers has
/// some other trouble first.
bool may_misread_mazes(const Evidence& evidence) {
    const bool fails_every_trial = std::ranges::all_of(
        evidence.attempts, [](const Attempt& one) { return one.failed() || one.trial.is_users(); });
    return fails_every_trial && !evidence.may_be_right();
}

/// Positions that are typed in are those of the user's file, so a wrong one shows there.
std::string misreading_text(const Evidence& evidence, const Commands& commands) {
    const bool file_fails =
        evidence.on_file && evidence.on_file->failed() && !commands.file.empty();
    return fmt::format(
        "It fails every trial, so it may misread the maze, or have positions typed in. "
        "Compare its ports with: donut graph --list {}\n",
        file_fails ? commands.file : commands.maze);
}

std::string_view verb_for(std::optional<Outcome> outcome) {
    if (outcome == Outcome::timeout) {
        return "runs out of time";
    }
    if (outcome == Outcome::crash) {
        return "crashes";
    }
    return outcome ? "prints no answer" : "fails";
}

std::string as_line(std::string_view sentence) {
    return sentence.empty() ? "" : std::string(sentence) + '\n';
}

/// Where it fails, and how. A pattern of hangs comes after what the wrong answers show.
std::string where_and_how(const Report& report) {
    const Evidence& evidence = report.evidence;
    const std::optional<Pattern>& pattern = report.pattern;
    const std::string where =
        pattern ? as_line(pattern_text(report)) + as_line(pattern->trait->hint) : "";
    const std::string how = symptom_text(report);
    if (!evidence.has_wrong_answers_and_hangs()) {
        return where + as_line(how);
    }
    const auto wrong = std::ranges::count_if(evidence.attempts, &Attempt::answered_wrongly);
    const std::string both = fmt::format(
        "It gives a wrong answer on {}, and runs out of time on {}.{}{}\n", counted(wrong, "maze"),
        evidence.count(Outcome::timeout), how.empty() ? "" : " ", how);
    return pattern && pattern->outcome == Outcome::timeout ? both + where : where + both;
}

} // namespace

std::string pattern_text(const Report& report) {
    if (!report.pattern) {
        return "";
    }
    const Pattern& pattern = *report.pattern;
    const auto [others_failed, others] = pattern.without;
    std::string clause = fmt::format(fmt::runtime(pattern.trait->clause), pattern.least);
    const std::optional<Attempt>& on_file = report.evidence.on_file;
    if (const auto pair = on_file ? mirrored_pair(on_file->trial.maze) : std::nullopt;
        pair && clause == mirrored_labels) {
        clause +=
            fmt::format(", as your file's {} and {} are", (*pair)[0].text(), (*pair)[1].text());
    }
    return fmt::format(
        "It {} on {} of {} whose {}, and on {} of the other {}{}.", verb_for(pattern.outcome),
        pattern.with.failed, counted(pattern.with.all, "maze"), clause,
        others_failed > 0 ? std::to_string(others_failed) : "none", others,
        pattern.trait->is_number() ? fmt::format(", which have up to {}", pattern.most_without)
                                   : "");
}

std::string cause_text(const Report& report, const Commands& commands) {
    const Evidence& evidence = report.evidence;
    std::string text = evidence.outline && evidence.on_file
                           ? outline_text(*evidence.outline, evidence.on_file->trial.maze)
                           : "";
    if (const std::optional<Suspect>& named = report.mistake) {
        return text +
               fmt::format("{}: it answers as if {}.\n  {}\n", named->mistake->name,
                           fault_of(*named), named->mistake->cure) +
               as_line(errors_text(report));
    }
    text += where_and_how(report);
    if (!report.pattern && may_misread_mazes(evidence)) {
        text += misreading_text(evidence, commands);
    }
    std::string_view opening = "A lead, not proof: its answer on your file is the result";
    for (const Suspect& lead : report.leads) {
        text += fmt::format("{} when {} ({})", std::exchange(opening, ", or"), fault_of(lead),
                            lead.mistake->name);
    }
    return text + (report.leads.empty() ? "" : ".\n");
}

} // namespace donut
