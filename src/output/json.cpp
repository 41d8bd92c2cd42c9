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

} // namespace donut
