// The one file that includes nlohmann-json.
#include "donut/output/json.hpp"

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

} // namespace

std::string answers_json(std::string_view file, std::span<const Solution> solutions,
                         const std::optional<InputError>& refusal) {
    Json json{{"file", file}};
    for (const Solution& solution : solutions) {
        json[fmt::format("part{}", number(solution.part))] = to_json(solution.steps);
    }
    if (refusal) {
        const std::optional<Place>& place = refusal->error.place;
        json["error"] = {{"message", refusal->error.message},
                         {"line", place ? Json(place->line) : Json()},
                         {"column", place ? Json(place->column) : Json()}};
    }
    return dump(json) + '\n';
}

/// A route may have millions of legs, so each port is dumped once and the legs are streamed.
void write_route_json(std::string_view file, const PortalGraph& graph, const Solution& solution,
                      const Sink& sink) {
    std::vector<std::string> ports;
    ports.reserve(graph.size());
    for (const Port& port : graph.ports) {
        ports.push_back(dump({{"label", port.label.text()},
                              {"side", name(port.side)},
                              {"line", port.place.line},
                              {"column", port.place.column}}));
    }
    const std::string without_legs =
        dump({{"file", file},
              {"part", number(solution.part)},
              {"steps", to_json(solution.steps)},
              {"deepest_level", solution.steps ? Json(deepest_level(graph, solution)) : Json()},
              {"legs", Json::array()}});
    sink(std::string_view(without_legs).substr(0, without_legs.rfind(']')));
    std::string_view comma;
    for_each_leg(graph, solution, [&](const Leg& leg) {
        sink(fmt::format(R"({}{{"move":"{}","from":{},"to":{},"level":{},"steps":{}}})", comma,
                         name(leg.move), ports[leg.from], ports[leg.to], leg.level, leg.steps));
        comma = ",";
    });
    sink("]}\n");
}

std::string verdict_json(std::string_view file, const Verdict& verdict) {
    Json matches = Json::array();
    for (const auto& [mistake, explanation] : verdict.matches) {
        matches.push_back({{"name", mistake->name},
                           {"explanation", fmt::format("{} {}", explanation, mistake->cure)}});
    }
    return dump({{"file", file},
                 {"part", number(verdict.part)},
                 {"answer", to_json(verdict.claimed)},
                 {"correct", to_json(verdict.right)},
                 {"mistakes", matches}}) +
           '\n';
}

} // namespace donut
