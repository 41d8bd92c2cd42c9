// The one file that includes nlohmann-json.
#include "donut/output/json.hpp"

#include "donut/output/advice.hpp"
#include "donut/output/verdict.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace donut {
namespace {

using Json = nlohmann::ordered_json;

/// ASCII only, since a file's name may hold control characters, and need not be UTF-8.
std::string dump(const Json& json) {
    return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

Json to_json(Answer answer) { return answer ? Json(*answer) : Json(); }

/// An object whose last value is an empty list, up to where that list's items go.
std::string left_open(const Json& json) {
    std::string text = dump(json);
    return text.erase(text.rfind(']'));
}

Json port_json(const Port& port) {
    return {{"label", port.label.text()},
            {"side", name(port.side)},
            {"line", port.place.line},
            {"column", port.place.column}};
}

Json mistake_json(const Suspect& suspect, std::string_view sentence) {
    return {{"name", suspect.mistake->name},
            {"explanation", fmt::format("{} {}", sentence, suspect.mistake->cure)}};
}

Json error_json(const InputError& refusal) {
    const std::optional<Place>& place = refusal.error.place;
    return {{"message", refusal.error.message},
            {"line", place ? Json(place->line) : Json()},
            {"column", place ? Json(place->column) : Json()}};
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

std::string answers_json(std::string_view file, std::span<const Solution> solutions,
                         const std::optional<InputError>& refusal) {
    Json json{{"file", file}};
    for (const Solution& solution : solutions) {
        json[fmt::format("part{}", number(solution.part))] = to_json(solution.steps);
    }
    if (refusal) {
        json["error"] = error_json(*refusal);
    }
    return dump(json) + '\n';
}

/// A route may have millions of legs, so each port is dumped once and the legs are streamed.
void write_route_json(std::string_view file, const PortalGraph& graph, const Solution& solution,
                      const Sink& sink) {
    std::vector<std::string> ports;
    ports.reserve(graph.size());
    for (const Port& port : graph.ports) {
        ports.push_back(dump(port_json(port)));
    }
    sink(left_open(
        {{"file", file},
         {"part", number(solution.part)},
         {"steps", to_json(solution.steps)},
         {"deepest_level", solution.steps ? Json(deepest_level(graph, solution)) : Json()},
         {"legs", Json::array()}}));
    std::string_view comma;
    for_each_leg(graph, solution, [&](const Leg& leg) {
        sink(fmt::format(R"({}{{"move":"{}","from":{},"to":{},"level":{},"steps":{}}})", comma,
                         name(leg.move), ports[leg.from], ports[leg.to], leg.level, leg.steps));
        comma = ",";
    });
    sink("]}\n");
}

void write_graph_json(std::string_view file, const PortalGraph& graph, const Sink& sink) {
    Json ports = Json::array();
    std::ranges::transform(graph.ports, std::back_inserter(ports), port_json);
    sink(left_open({{"file", file}, {"ports", ports}, {"walks", Json::array()}}));
    std::string_view comma;
    graph.for_each_pair([&](PortId port, const Walk& walk) {
        sink(fmt::format(R"({}{{"from":{},"to":{},"steps":{}}})", std::exchange(comma, ","), port,
                         walk.to, walk.steps));
    });
    sink("]}\n");
}

std::string verdict_json(std::string_view file, Answer typed, const Case& maze,
                         const Verdict& verdict) {
    Json matches = Json::array();
    for (const Suspect& match : verdict.leads) {
        matches.push_back(mistake_json(match, lead_text(verdict.claimed, match)));
    }
    return dump({{"file", file},
                 {"part", number(maze.right.part)},
                 {"answer", to_json(typed)},
                 {"correct", to_json(maze.right.steps)},
                 {"mistakes", matches},
                 {"unsettled", verdict.unsettled},
                 {"hints",
                  verdict.claimed == maze.right.steps ? Json::array() : Json(hints_for(maze))}}) +
           '\n';
}

std::string report_json(std::span<const std::string> files, const Report& report,
                        std::string_view path) {
    std::vector<std::string_view> failed;
    int puzzles_tried = 0;
    int puzzles_failed = 0;
    for (const Attempt& attempt : report.attempts) {
        const Rung rung = attempt.trial.rung;
        if (attempt.failed() && std::ranges::count(failed, name(rung)) == 0) {
            failed.push_back(name(rung));
        }
        puzzles_tried += rung == Rung::puzzle ? 1 : 0;
        puzzles_failed += rung == Rung::puzzle && attempt.failed() ? 1 : 0;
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
        json["failure"] = {{"rule", name(failure->trial.rung)},
                           {"maze", path},
                           {"correct", to_json(failure->trial.maze.right.steps)},
                           {"answer", to_json(failure->answer)},
                           {"outcome", outcome_name(failure->outcome)}};
    }
    return dump(json) + '\n';
}

std::string refusal_json(std::span<const std::string> files, const InputError& refusal) {
    return dump({{"file", file_json(files)}, {"error", error_json(refusal)}}) + '\n';
}

} // namespace donut
