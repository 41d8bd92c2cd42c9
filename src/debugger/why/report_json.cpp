// The keys and the names of values here are a stable interface.
#include "donut/debugger/why/report.hpp"

#include "donut/debugger/why/leads.hpp"
#include "donut/output/json_values.hpp"

#include <fmt/format.h>

namespace donut {
namespace {

Json mistake_json(const Suspect& suspect, std::string_view sentence) {
    return {{"name", suspect.mistake->name},
            {"explanation", fmt::format("{} {}", sentence, suspect.mistake->cure)}};
}

std::string_view verdict_name(Verdict verdict) {
    constexpr auto names = std::to_array<std::string_view>(
        {"right", "wrong", "wrong-elsewhere", "wrong-on-trials", "slow", "no-answer"});
    static_assert(names.size() == static_cast<std::size_t>(Verdict::no_answer) + 1);
    return names[static_cast<std::size_t>(verdict)];
}

std::string_view outcome_name(Outcome outcome) {
    constexpr auto names = std::to_array<std::string_view>(
        {"right", "wrong", "wrong", "no-route", "no-route", "crash", "timeout"});
    static_assert(names.size() == static_cast<std::size_t>(Outcome::timeout) + 1);
    return names[static_cast<std::size_t>(outcome)];
}

Json failed_groups(const Evidence& evidence) {
    Json names = Json::array();
    for (const Group group : evidence.failed_groups) {
        names.push_back(name(group));
    }
    return names;
}

Json or_null(const std::string& sentence) { return sentence.empty() ? Json() : Json(sentence); }

} // namespace

std::string leads_json(std::string_view file, Answer typed, const Observation& seen,
                       const Leads& leads) {
    const SolvedMaze& maze = seen.maze;
    Json matches = Json::array();
    for (const Suspect& match : leads.matches) {
        matches.push_back(mistake_json(match, lead_text(seen.answer, match)));
    }
    return dump({{"file", file},
                 {"part", number(maze.right.part)},
                 {"answer", to_json(typed)},
                 {"correct", to_json(maze.right.steps)},
                 {"mistakes", matches},
                 {"unsettled", leads.unsettled},
                 {"hints",
                  seen.answer == maze.right.steps ? Json::array() : Json(hints_for(maze))}}) +
           '\n';
}

std::string report_json(std::span<const std::string> files, const Report& report,
                        std::string_view path) {
    const Evidence& evidence = report.evidence;
    const std::string symptom = symptom_text(report);
    Json json{{"file", files.empty() ? Json() : Json(files.front())},
              {"part", number(report.part)},
              {"trials", report.runs},
              {"failed", failed_groups(evidence)},
              {"mistakes", Json::array()},
              {"failure", nullptr},
              {"puzzle", {{"tried", evidence.puzzles.all}, {"failed", evidence.puzzles.failed}}},
              {"verdict", verdict_name(evidence.verdict)},
              {"pattern", or_null(pattern_text(report))},
              {"symptom",
               or_null(symptom.empty() && report.needs_symptom() ? total_text(evidence) : symptom)},
              {"outline", evidence.outline.has_value()},
              {"leads", Json::array()}};
    for (const Suspect& lead : report.leads) {
        json["leads"].push_back(mistake_json(
            lead, fmt::format("Its answer on the file is the result when {}.", fault_of(lead))));
    }
    if (const std::optional<Suspect>& found = report.mistake) {
        json["mistakes"].push_back(
            mistake_json(*found, fmt::format("It answers as if {}.", fault_of(*found))));
    }
    if (const std::optional<Attempt>& failure = report.failure) {
        json["failure"] = {{"rule", name(failure->trial.group)},
                           {"maze", path},
                           {"correct", to_json(failure->right())},
                           {"answer", to_json(failure->answer())},
                           {"outcome", outcome_name(failure->outcome)},
                           {"line", failure->quote ? Json(failure->quote->line) : Json()}};
    }
    return dump(json) + '\n';
}

} // namespace donut
