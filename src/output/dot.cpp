// A node for each port, and an edge for each walk and jump.
#include "donut/output/listing.hpp"

#include <fmt/format.h>

#include <map>

namespace donut {
namespace {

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
    const bool levelled = solution.part == Part::two;
    std::map<std::tuple<PortId, PortId, Move>, Steps> taken;
    std::vector<bool> on_route(graph.size());
    for_each_leg(graph, solution, [&](const Leg& leg) {
        ++taken[{leg.from, leg.to, leg.move}];
        on_route[leg.to] = true;
    });
    const double stretch = levelled ? 1.3 : 1; // Room for the arrows.
    const auto edge = [&](PortId from, PortId to, Move move, std::string look) {
        const auto arrow = [&](PortId tail, PortId head, std::string_view end) {
            const auto times = taken.find({tail, head, move});
            if (times != taken.end() && levelled) {
                look += fmt::format(
                    R"(, arrow{0}=normal, {0}label=<<b><font color="#b34700">&#215;{1}</font></b>>)",
                    end, times->second);
            }
            return times != taken.end();
        };
        const bool forward = arrow(from, to, "head");
        const bool back = arrow(to, from, "tail");
        sink(fmt::format("  p{} -- p{} [{}{}];\n", from, to, look,
                         forward || back ? R"(, color="#f5a340", penwidth=4)" : ""));
    };

    const char* key = R"(\n&#215;N beside an arrowhead: taken N times in that direction)";
    const char* arrows = "dir=both, arrowhead=none, arrowtail=none, arrowsize=0.5, labelangle=50, "
                         "labeldistance=1.6, ";
    sink(fmt::format(R"(graph donut {{
  graph [layout=neato, pad=0.3, labelloc=t, fontname=Helvetica,
         label="{}\n{}\nsquare: outer port, circle: inner port, solid: walk, dashed: jump, thick: route{}\n "];
  node [style=filled, fixedsize=true, width=0.36, fontsize=11, fontname=Helvetica];
  edge [{}color=gray55, fontsize=10, fontname=Helvetica];
)",
                     label_text(source), route_summary(graph, solution), levelled ? key : "",
                     levelled ? arrows : ""));
    for (PortId port = 0; port < graph.size(); ++port) {
        sink(node(port, graph.ports[port], on_route[port]));
    }
    graph.for_each_pair([&](PortId port, const Walk& walk) {
        const double length = graph.walks_from(port).size() > 2 ? 1.5 : 0.9;
        edge(port, walk.to, Move::walk,
             fmt::format("label={}, len={:.3}", walk.steps, stretch * length));
    });
    for (PortId port = first_portal_port; port < graph.size(); port += 2) {
        edge(port, twin(port), Move::jump, fmt::format("style=dashed, len={:.3}", stretch * 0.7));
    }
    sink("}\n");
}

} // namespace donut
