// What all JSON output is made of. nlohmann-json is slow to compile, so few files include this.
#pragma once

#include "donut/solver/model/diagnostic.hpp"
#include "donut/solver/model/steps.hpp"

#include <nlohmann/json.hpp>

namespace donut {

using Json = nlohmann::ordered_json;

/// ASCII only, since a file's name may hold control characters, and need not be UTF-8.
inline std::string dump(const Json& json) {
    return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

inline Json to_json(Answer answer) { return answer ? Json(*answer) : Json(); }

inline Json error_json(const InputError& refusal) {
    const std::optional<Place>& place = refusal.error.place;
    return {{"message", refusal.error.message},
            {"line", place ? Json(place->line) : Json()},
            {"column", place ? Json(place->column) : Json()}};
}

} // namespace donut
