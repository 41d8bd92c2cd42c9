// Streams each table a line at a time. A route's columns are sized from its totals.
#include "donut/output/listing.hpp"

#include <fmt/format.h>

namespace donut {

void write_listing(const PortalGraph& graph, const Solution& solution, const Sink& sink) {
    if (solution.steps) {
        constexpr Steps longest_bar = 30;
        const Steps deepest = deepest_level(graph, solution);
        const std::size_t width = std::max<std::size_t>(5, std::to_string(*solution.steps).size());
        sink(fmt::format("move  from      to        {1:>{0}}  {2:>{0}}  {3:>{0}}\n", width, "level",
                         "steps", "total"));
        for_each_leg(graph, solution, [&](const Leg& leg) {
            const Port& from = graph.ports[leg.from];
            const Port& to = graph.ports[leg.to];
            const Steps bar = deepest <= longest_bar
                                  ? leg.level
                                  : (leg.level * longest_bar + deepest - 1) / deepest;
            sink(fmt::format("{1}  {2} {3}  {4} {5}  {6:{0}}  {7:{0}}  {8:{0}}{9}{10}\n", width,
                             name(leg.move), from.label.text(), name(from.side), to.label.text(),
                             name(to.side), leg.level, leg.steps, leg.total, bar > 0 ? "  " : "",
                             std::string(bar, '=')));
        });
    }
    sink(route_summary(graph, solution) + '\n');
}

void write_graph_listing(const PortalGraph& graph, const Sink& sink) {
    const auto title = [&](PortId port) {
        return fmt::format("{} {}", graph.ports[port].label.text(), name(graph.ports[port].side));
    };
    sink("port       line  column\n");
    for (PortId port = 0; port < graph.size(); ++port) {
        const Place place = graph.ports[port].place;
        sink(fmt::format("{}  {:5}  {:6}\n", title(port), place.line, place.column));
    }
    sink("\nfrom      to        steps\n");
    graph.for_each_pair([&](PortId port, const Walk& walk) {
        sink(fmt::format("{}  {}  {:5}\n", title(port), title(walk.to), walk.steps));
    });
}

} // namespace donut
