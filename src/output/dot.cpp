// A node for each port, and an edge for each walk and jump.
#include "donut/output/dot.hpp"

#include <fmt/format.h>

#include <set>

namespace donut {
namespace {

/// Twins may be joined by both a walk and a jump.
struct Edge {
    PortId low;
    PortId high;
    Move move;

    auto operator<=>(const Edge&) const = default;
};

/// Graphviz reads both entities and backslash escapes in a label.
std::string label_text(std::string_view text) {
    std::string escaped;
    for (const char c : with_entities(text)) {
        escaped.append(c == '\\' ? 2 : 1, c);
    }
    return escaped;
}

std::string node(PortId id, const Port& port, bool on_route) {
    const std::string_view shape = port.side == Side::inner ? "circle" : "square";
    const std::string_view route_look =
        on_route ? R"(fillcolor="#ffe2b8")" : R"(fillcolor=white, color=gray55, fontcolor=gray35)";
    return fmt::format("  p{} [label=\"{}\", shape={}, {}];\n", id, port.label.text(), shape,
                       is_portal(id) ? route_look
                                     : R"(fillcolor="#0072b2", fontcolor=white, peripheries=2)");
}

} // namespace

void write_dot(std::string_view source, const PortalGraph& graph, const Solution& solution,
               const Sink& sink) {
    std::set<Edge> taken;
    std::vector<bool> on_route(graph.size());
    for_each_leg(graph, solution, [&](const Leg& leg) {
        taken.insert({std::min(leg.from, leg.to), std::max(leg.from, leg.to), leg.move});
        on_route[leg.to] = true;
    });
    const auto edge = [&](PortId from, PortId to, Move move, std::string_view look) {
        const bool highlighted = taken.contains({from, to, move});
        sink(fmt::format("  p{} -- p{} [{}{}];\n", from, to, look,
                         highlighted ? R"(, color="#f5a340", penwidth=4)" : ""));
    };

    sink(fmt::format(R"(graph donut {{
  graph [layout=neato, pad=0.3, labelloc=t, fontname=Helvetica,
         label="{}\n{}\nsquare: outer port, circle: inner port, solid: walk, dashed: jump, thick: route\n "];
  node [style=filled, fixedsize=true, width=0.36, fontsize=11, fontname=Helvetica];
  edge [color=gray55, fontsize=10, fontname=Helvetica];
)",
                     label_text(source), route_summary(graph, solution)));
    for (PortId port = 0; port < graph.size(); ++port) {
        sink(node(port, graph.ports[port], on_route[port]));
    }
    graph.for_each_pair([&](PortId port, const Walk& walk) {
        edge(port, walk.to, Move::walk,
             fmt::format("label={}, len={}", walk.steps,
                         graph.walks_from(port).size() > 2 ? 1.5 : 0.9));
    });
    for (PortId port = first_portal_port; port < graph.size(); port += 2) {
        edge(port, twin(port), Move::jump, "style=dashed, len=0.7");
    }
    sink("}\n");
}

} // namespace donut
