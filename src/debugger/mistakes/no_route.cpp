// Reads an answer as a person or a solver wrote it.
#include "donut/debugger/mistakes/no_route.hpp"

#include "donut/solver/model/text.hpp"

#include <algorithm>
#include <charconv>

namespace donut {

bool means_no_route(std::string_view text) {
    constexpr auto numbers = std::to_array<std::string_view>(
        {"-1", "0", "2147483647", "4294967295", "9223372036854775807", "18446744073709551615"});
    return std::ranges::count(numbers, text) +
               std::ranges::count(no_route_words, lower_case(text)) >
           0;
}

Answer as_answer(std::string_view text, Answer right) {
    Steps steps = 0;
    const bool fits =
        std::from_chars(text.data(), text.data() + text.size(), steps).ec == std::errc{};
    return fits && (steps == right || !means_no_route(text)) ? Answer(steps) : std::nullopt;
}

} // namespace donut
