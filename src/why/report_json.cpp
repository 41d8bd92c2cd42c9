// The keys and the names of values here are a stable interface.
#include "donut/why/report.hpp"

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

std::string_view verdict_name(Verdict verdict) {
    constexpr auto names = std::to_array<std::string_view>(
        {"right", "wrong", "wrong-elsewhere", "wrong-on-trials", "slow", "no-answer"});
    static_assert(names.size() == static_cast<std::size_t>(Verdict::no_answer) + 1);
    return names[static_cast<std::size_t>(verdict)];
}

std::string_view outcome_name(Outcome outcome) {
    switch (outcome) {
    case Outcome::right:
        return "right";
    case Outcome::too_high:
    case Outcome::too_low:
        return "wrong";
    case Outcome::no_route:
    case Outcome::silence:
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
    std::set<Group> failed_groups;
    int puzzles_tried = 0;
    int puzzles_failed = 0;
    const auto count = [&](const Attempt& attempt) {
        if (attempt.failed()) {
            failed_groups.insert(attempt.trial.group);
        }
        if (attempt.trial.group == Group::puzzle) {
            ++puzzles_tried;
            puzzles_failed += attempt.failed() ? 1 : 0;
        }
    };
    std::ranges::for_each(report.attempts, count);
    if (report.outline) {
        count(report.outline->small);
        std::ranges::for_each(report.unstretched_puzzles, count);
    }
    Json json{
        {"file", file_json(files)},
        {"part", number(report.part)},
        {"trials", report.runs},
        {"failed", Json::array()},
        {"mistakes", Json::array()},
        {"failure", nullptr},
        {"puzzle", {{"tried", puzzles_tried}, {"failed", puzzles_failed}}},
        {"verdict", verdict_name(report.verdict)},
        {"pattern", report.pattern ? Json(pattern_text(*report.pattern, report.attempts)) : Json()},
        {"outline", report.outline.has_value()},
        {"leads", Json::array()}};
    for (const Group group : failed_groups) {
        json["failed"].push_back(name(group));
    }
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
                           {"correct", to_json(failure->trial.maze.right.steps)},
                           {"answer", to_json(failure->answer())},
                           {"outcome", outcome_name(failure->outcome)},
                           {"line", failure->quote ? Json(failure->quote->line) : Json()}};
    }
    return dump(json) + '\n';
}

std::string refusal_json(std::span<const std::string> files, const InputError& refusal) {
    return dump({{"file", file_json(files)}, {"error", error_json(refusal)}}) + '\n';
}

} // namespace donut
