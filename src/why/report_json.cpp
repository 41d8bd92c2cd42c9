// The keys and the names of values here are a stable interface.
#include "donut/why/report_json.hpp"

#include "donut/output/json_values.hpp"
#include "donut/why/leads.hpp"

#include <fmt/format.h>

namespace donut {
namespace {

Json mistake_json(const Suspect& suspect, std::string_view sentence) {
    return {{"name", suspect.mistake->name},
            {"explanation", fmt::format("{} {}", sentence, suspect.mistake->cure)}};
}

Json file_json(std::span<const std::string> files) {
    return files.empty() ? Json() : Json(files.front());
}

std::string_view outcome_name(Outcome outcome) {
    switch (outcome) {
    case Outcome::right:
        return "right";
    case Outcome::too_high:
    case Outcome::too_low:
        return "wrong";
    case Outcome::no_route:
        return "no-route";
    case Outcome::crash:
        return "crash";
    case Outcome::timeout:
        break;
    }
    return "timeout";
}

} // namespace

std::string leads_json(std::string_view file, Answer typed, const SolvedMaze& maze,
                       const Leads& leads) {
    Json matches = Json::array();
    for (const Suspect& match : leads.matches) {
        matches.push_back(mistake_json(match, lead_text(leads.claimed, match)));
    }
    return dump({{"file", file},
                 {"part", number(maze.right.part)},
                 {"answer", to_json(typed)},
                 {"correct", to_json(maze.right.steps)},
                 {"mistakes", matches},
                 {"unsettled", leads.unsettled},
                 {"hints",
                  leads.claimed == maze.right.steps ? Json::array() : Json(hints_for(maze))}}) +
           '\n';
}

std::string report_json(std::span<const std::string> files, const Report& report,
                        std::string_view path) {
    std::vector<std::string_view> failed;
    int puzzles_tried = 0;
    int puzzles_failed = 0;
    for (const Attempt& attempt : report.attempts) {
        const Group group = attempt.trial.group;
        if (attempt.failed() && std::ranges::count(failed, name(group)) == 0) {
            failed.push_back(name(group));
        }
        puzzles_tried += group == Group::puzzle ? 1 : 0;
        puzzles_failed += group == Group::puzzle && attempt.failed() ? 1 : 0;
    }
    Json json{{"file", file_json(files)},
              {"part", number(report.part)},
              {"trials", report.runs},
              {"failed", failed},
              {"mistakes", Json::array()},
              {"failure", nullptr},
              {"puzzle", {{"tried", puzzles_tried}, {"failed", puzzles_failed}}}};
    if (const std::optional<Suspect>& found = report.mistake) {
        json["mistakes"].push_back(
            mistake_json(*found, fmt::format("It answers as if {}.", fault_of(*found))));
    }
    if (const std::optional<Attempt>& failure = report.failure) {
        json["failure"] = {{"rule", name(failure->trial.group)},
                           {"maze", path},
                           {"correct", to_json(failure->trial.maze.right.steps)},
                           {"answer", to_json(failure->answer)},
                           {"outcome", outcome_name(failure->outcome)},
                           {"line", failure->answered() ? Json(failure->quote->text) : Json()}};
    }
    return dump(json) + '\n';
}

std::string refusal_json(std::span<const std::string> files, const InputError& refusal) {
    return dump({{"file", file_json(files)}, {"error", error_json(refusal)}}) + '\n';
}

} // namespace donut
