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

/// No trait can set apart the failures of a solver that fails them all. Without an answer, only a
/// crash after it has read the maze points this way.
bool may_misread_mazes(const Evidence& evidence, const Attempt& shown) {
    const bool fails_every_trial = std::ranges::all_of(
        evidence.attempts, [](const Attempt& one) { return one.failed() || one.trial.is_users(); });
    return fails_every_trial && (!evidence.may_be_right() ||
                                 (shown.outcome == Outcome::crash && shown.run.has_read_input));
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

std::string cause_text(const Report& report, std::string_view path) {
    const Evidence& evidence = report.evidence;
    std::string text = evidence.outline && evidence.on_file
                           ? outline_text(*evidence.outline, evidence.on_file->trial.maze)
                           : "";
    if (const std::optional<Suspect>& named = report.mistake) {
        return text + fmt::format("{}: it answers as if {}.\n  {}\n", named->mistake->name,
                                  fault_of(*named), named->mistake->cure);
    }
    text +=
        report.pattern ? as_line(pattern_text(report)) + as_line(report.pattern->trait->hint) : "";
    text += as_line(symptom_text(report));
    if (!report.pattern && report.failure && may_misread_mazes(evidence, *report.failure)) {
        text += fmt::format(
            "It fails every trial, so it may misread the maze, or have positions typed in. "
            "Compare its ports with: donut graph --list {}\n",
            path);
    }
    std::string_view opening = "A lead, not proof: its answer on your file is the result";
    for (const Suspect& lead : report.leads) {
        text += fmt::format("{} when {} ({})", std::exchange(opening, ", or"), fault_of(lead),
                            lead.mistake->name);
    }
    return text + (report.leads.empty() ? "" : ".\n");
}

} // namespace donut
