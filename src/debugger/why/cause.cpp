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

/// No trait can set apart the failures of a solver that is right on its file alone.
std::string only_file_text(const Evidence& evidence) {
    if (evidence.count(Outcome::right) != 1 || !evidence.on_file || evidence.on_file->failed()) {
        return "";
    }
    const std::vector<Port>& ports = evidence.on_file->trial.maze.graph.ports;
    return fmt::format(
        "It is right on no other maze, so it may take something of your file for granted, "
        "such as its {}, or that AA is on the {} edge and ZZ on the {} one.\n",
        counted(std::ssize(ports) / 2 - 1, "portal"), edge_name(ports[start_port]),
        edge_name(ports[goal_port]));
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
    return fmt::format("It {} on {} of {} whose {}, and on {} of the other {}{}.",
                       pattern.outcome ? verb_for(*pattern.outcome) : "fails", pattern.with.failed,
                       counted(pattern.with.all, "maze"), clause,
                       others_failed > 0 ? std::to_string(others_failed) : "none", others,
                       pattern.trait->is_number()
                           ? fmt::format(", which have up to {}", pattern.most_without)
                           : "");
}

std::string cause_text(const Report& report) {
    const Evidence& evidence = report.evidence;
    std::string text = evidence.outline && evidence.on_file
                           ? outline_text(*evidence.outline, evidence.on_file->trial.maze)
                           : "";
    if (const std::optional<Suspect>& named = report.mistake) {
        return text + fmt::format("{}: it answers as if {}.\n  {}\n", named->mistake->name,
                                  fault_of(*named), named->mistake->cure);
    }
    if (const std::string symptom = symptom_text(report); !symptom.empty()) {
        text += (report.pattern ? pattern_text(report) + '\n' : only_file_text(evidence)) +
                symptom + '\n';
    }
    std::string_view opening = "A lead, not proof: its answer on your file is the result";
    for (const Suspect& lead : report.leads) {
        text += fmt::format("{} when {} ({})", std::exchange(opening, ", or"), fault_of(lead),
                            lead.mistake->name);
    }
    return text + (report.leads.empty() ? "" : ".\n");
}

} // namespace donut
