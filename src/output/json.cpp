// Builds each object, and streams the lists that can be long.
#include "donut/output/json.hpp"

#include "donut/output/json_values.hpp"

#include <fmt/format.h>

namespace donut {
namespace {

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

} // namespace

std::string answers_json(std::optional<std::string_view> file, std::span<const Solution> solutions,
                         const std::optional<InputError>& refusal) {
    Json json{{"file", file ? Json(*file) : Json()}};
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

} // namespace donut
