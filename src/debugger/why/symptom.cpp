// How a solver fails: what its wrong answers have in common. This often helps where no trait does.
#include "donut/debugger/why/report.hpp"

#include "donut/debugger/why/printout.hpp"
#include "donut/solver/model/text.hpp"

#include <fmt/format.h>

#include <map>

namespace donut {
namespace {

/// One maze may be tried on several edges, so the surplus must show with three different answers.
std::optional<std::string> usual_surplus(const Evidence& evidence) {
    std::map<Steps, std::vector<Steps>> answers_by_surplus;
    for (const Attempt& one : evidence.attempts) {
        if (const Answer right = one.right(); right && one.failed() && one.answer() > 0) {
            answers_by_surplus[one.answer().value_or(0) - *right].push_back(*right);
        }
    }
    for (const auto& [surplus, answers] : answers_by_surplus) {
        const auto times = static_cast<int>(answers.size());
        if (2 * times > evidence.total.failed &&
            std::set(answers.begin(), answers.end()).size() >= 3) {
            return fmt::format("It is {} {} too {}: on {} of the {} mazes that it fails.",
                               times < evidence.total.failed ? "mostly" : "always",
                               std::abs(surplus), surplus > 0 ? "high" : "low", times,
                               evidence.total.failed);
        }
    }
    return std::nullopt;
}

/// Whether the way, which is a list of states, can be led on to ZZ in just so many steps without
/// coming back to a state. If so, it is.
bool lead_on(std::vector<State>& way, Steps steps, const PlainSpace& space, int& tries_left) {
    if (PlainSpace::is_goal(way.back()) || steps < 0 || --tries_left < 0) {
        return PlainSpace::is_goal(way.back()) && steps == 0;
    }
    bool is_found = false;
    space.for_each_move(way.back(), [&](State next, Steps more) {
        if (!is_found && std::ranges::count(way, next) == 0) {
            way.push_back(next);
            is_found = lead_on(way, steps - more, space, tries_left);
            way.resize(way.size() - (is_found ? 0 : 1));
        }
    });
    return is_found;
}

/// A legal route that is as long as the solver's answer. A real input has one of almost any length.
std::optional<Solution> longer_route(const Attempt& shown) {
    const SolvedMaze& maze = shown.trial.maze;
    const Rules rules = true_rules(maze.graph, maze.right.part);
    const PlainSpace space{maze.graph, rules};
    std::vector<State> way{start_port};
    int tries_left = 1000;
    if (shown.outcome != Outcome::too_high || shown.trial.is_real() ||
        !lead_on(way, shown.answer().value_or(0), space, tries_left)) {
        return std::nullopt;
    }
    Solution route{maze.right.part, shown.answer()};
    for (const State landing : std::span(way).subspan(1, way.size() - 2)) {
        route.jumps.push_back(twin(space.port_of(landing)));
    }
    return route;
}

/// The last line of a crash's standard error. Node, Java and Rust follow the error with a stack
/// trace or a footer, so a line that names one goes first.
std::string error_of(const Attempt& attempt) {
    const std::string text = text_of(attempt.run, Channel::err);
    const std::string lower = lower_case(text);
    std::size_t found = lower.find_last_not_of(" \t\r\n");
    for (const std::string_view line : split(lower, '\n')) {
        const auto has = [&](std::string_view word) {
            return line.find(word) != std::string::npos;
        };
        if (line.find_first_of(" \t") != 0 && (has("error") || has("exception") || has("panic"))) {
            const bool is_on_next_line = has("panicked at") && line.ends_with(':'); // As in Rust.
            found = line.data() - lower.data() + (is_on_next_line ? line.size() + 1 : 0);
        }
    }
    return attempt.outcome == Outcome::crash && found < text.size() ? line_at(text, found) : "";
}

/// An index or a thread differs from maze to maze, and the error is still the same.
std::string without_numbers(std::string error) {
    std::erase_if(error, [](char c) { return (c >= '0' && c <= '9') || c == '-'; });
    return error;
}

std::string only_hangs_text(const Report& report, const Attempt& shown) {
    return fmt::format(
        "It only runs out of time, and every answer that it gave is right. {} that visited "
        "states are tested, and keyed by {} alone.",
        shown.trial.is_small() ? "Check" : "If more time does not help, check",
        report.part == Part::one ? "tile" : "tile and level");
}

} // namespace

std::string errors_text(const Report& report) {
    const Evidence& evidence = report.evidence;
    const std::string error = report.failure ? error_of(*report.failure) : "";
    const std::string on_file = evidence.on_file ? error_of(*evidence.on_file) : "";
    if (on_file.empty() || without_numbers(on_file) == without_numbers(error)) {
        return error.empty() ? ""
                             : fmt::format("It crashes, and the error is {}.", in_quotes(error));
    }
    return error.empty()
               ? fmt::format("On your file it crashes, and the error is {}.", in_quotes(on_file))
               : fmt::format("It crashes, and the error is {}; on your file the error is {}.",
                             in_quotes(error), in_quotes(on_file));
}

std::string symptom_text(const Report& report) {
    const Evidence& evidence = report.evidence;
    if (!report.failure || !report.needs_symptom()) {
        return "";
    }
    const Attempt& shown = *report.failure;
    if (const std::optional<std::string> surplus = usual_surplus(evidence)) {
        return *surplus;
    }
    if (evidence.count(Outcome::timeout) == evidence.total.failed &&
        evidence.count(Outcome::right) > 0) {
        return only_hangs_text(report, shown);
    }
    if (std::string errors = errors_text(report); !errors.empty()) {
        return errors;
    }
    if (const std::optional<Solution> route = longer_route(shown)) {
        return fmt::format("Its {} on the maze shown is the length of a longer route: {}.",
                           shown.answer().value_or(0), legs_of(shown.trial.maze.graph, *route));
    }
    const bool is_too_low = std::ranges::any_of(evidence.attempts, [](const Attempt& one) {
        return one.outcome == Outcome::too_low && !one.is_edge_case;
    });
    return is_too_low ? "Where its answer is too low, no route is so short, so it makes a "
                        "forbidden move or leaves steps out."
                      : "";
}

} // namespace donut
