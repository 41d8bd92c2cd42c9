// Finds the labels that each letter belongs to, and counts the ends of each.
#include "donut/solver/parse/labels.hpp"

#include "donut/solver/parse/diagnose.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace donut {

constexpr std::size_t usual_ports = 56;

Labels::Labels(const Lines& lines, const Frame& frame) : lines_(lines), frame_(frame) {
    ports_.reserve(usual_ports);
    ports_.resize(first_portal_port);
    first_port_[start_label.number()] = start_port;
    first_port_[goal_label.number()] = goal_port;
}

/// Returns whether the letter belongs to a label that runs this way. A port is added at the first
/// letter of its label, so that it is added once.
template <Direction way>
bool Labels::read_label(Point at) {
    const auto around = [&](int distance) {
        const Point point = step(at, way, distance);
        return frame_.lines.holds(point.y) ? lines_.at(point) : ' ';
    };
    const char before = around(-1);
    const char after = around(1);
    const bool follows_tile = is_letter(after) && before == '.';
    const bool leads_to_tile = is_letter(after) && around(2) == '.';
    if (follows_tile) {
        add_port(step(at, way, -1), way);
    }
    if (leads_to_tile) {
        add_port(step(at, way, 2), opposite(way));
    }
    const bool is_second_letter = is_letter(before) && (after == '.' || around(-2) == '.');
    return follows_tile || leads_to_tile || is_second_letter;
}

void Labels::add_letter(Point at) {
    const bool across = read_label<Direction::right>(at);
    const bool down = read_label<Direction::down>(at);
    if (!across && !down) {
        throw letter_without_label(lines_, frame_, at);
    }
}

void Labels::add_port(Point tile, Direction facing) {
    const Point beside = step(tile, facing);
    const bool inside = frame_.rows.holds(beside.y) && frame_.columns.holds(beside.x);
    Port port{.side = inside ? Side::inner : Side::outer,
              .facing = facing,
              .at = frame_.to_grid(tile),
              .place = lines_.place(tile)};
    for (const int letter : {0, 1}) {
        port.label.letters[letter] = to_upper(lines_.at(frame_.to_lines(port.letter_at(letter))));
    }

    const int label = port.label.number();
    const bool portal = label != start_label.number() && label != goal_label.number();
    if (portal && ends_[label] == 0) {
        first_port_[label] = static_cast<std::uint16_t>(ports_.size());
        ports_.resize(ports_.size() + 2);
    }
    const PortId first = first_port_[label];
    if (!portal && ends_[label] == 1) {
        throw InputError(
            point_at(port, fmt::format("a second {}; a maze has only one", port.label.text())),
            {point_at(ports_[first], "the first is here")});
    }
    if (ends_[label] == 2) {
        throw InputError(
            point_at(port, fmt::format("portal {} has a third end", port.label.text())),
            {point_at(ports_[first], "its first end is here"),
             point_at(ports_[twin(first)], "its second end is here")});
    }
    ports_[first + ends_[label]++] = port;
    ++total_ends_;
}

const std::vector<Port>& Labels::ports() const {
    if (total_ends_ != ports_.size()) {
        InputError missing = missing_ends();
        if (auto note = note_on_early_end(lines_, frame_)) {
            missing.notes.push_back(std::move(*note));
        }
        throw std::move(missing);
    }
    return ports_;
}

InputError Labels::missing_ends() const {
    std::vector<Port> lone;
    for (PortId port = first_portal_port; port < ports_.size(); port += 2) {
        if (ends_[ports_[port].label.number()] == 1) {
            lone.push_back(ports_[port]);
        }
    }
    const bool no_start = ends_[start_label.number()] == 0;
    if (no_start || ends_[goal_label.number()] == 0) {
        InputError missing({no_start ? "the maze has no start: label AA is missing"
                                     : "the maze has no goal: label ZZ is missing"});
        if (lone.size() == 1) {
            missing.error =
                point_at(lone[0], fmt::format("{}; is {} a typo for it?", missing.error.message,
                                              lone[0].label.text()));
        }
        return missing;
    }
    InputError unpaired(
        point_at(lone[0], fmt::format("portal {} has only one end", lone[0].label.text())));
    if (lone.size() == 2) {
        unpaired.notes.push_back(
            point_at(lone[1], fmt::format("{} has only one end too; is one of them a typo?",
                                          lone[1].label.text())));
    } else if (lone.size() > 2) {
        unpaired.notes.push_back(point_at(
            lone[1], fmt::format("so do {} and {} more", lone[1].label.text(), lone.size() - 2)));
    }
    return unpaired;
}

std::optional<InputError> Labels::portal_on_one_rim() const {
    for (PortId id = first_portal_port; id < ports_.size(); id += 2) {
        const Port& port = ports_[id];
        if (port.side == ports_[twin(id)].side) {
            return InputError(
                point_at(port,
                         fmt::format(
                             "both ends of portal {} are on the {} rim; part 2 needs one on each",
                             port.label.text(), name(port.side))),
                {point_at(ports_[twin(id)], "its other end is here")});
        }
    }
    return std::nullopt;
}

Diagnostic Labels::point_at(const Port& port, std::string message) const {
    return lines_.point_at(frame_.to_lines(port.label_at()), std::move(message),
                           is_horizontal(port.facing) ? 2 : 1);
}

} // namespace donut
