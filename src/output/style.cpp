// Phrases and escapes that several formats use.
#include "donut/output/style.hpp"

#include "donut/solver/model/text.hpp"

#include <fmt/format.h>

namespace donut {

std::string route_summary(const PortalGraph& graph, const Solution& solution) {
    if (!solution.steps) {
        return fmt::format("Part {}: no route", number(solution.part));
    }
    return fmt::format("Part {}: {}, {}, deepest level {}", number(solution.part),
                       counted(*solution.steps, "step"),
                       counted(std::ssize(solution.jumps), "jump"), deepest_level(graph, solution));
}

std::string with_entities(std::string_view text) {
    std::string escaped;
    for (const char c : printable(text)) {
        const bool special = std::string_view("&<>\"").find(c) != std::string_view::npos;
        escaped += special ? fmt::format("&#{};", int{c}) : std::string(1, c);
    }
    return escaped;
}

} // namespace donut
