// Goes through the trials by size until the mistake shows on one.
#include "donut/debugger/trials/trap.hpp"

#include "donut/debugger/trials/trials.hpp"
#include "donut/generate/generate.hpp"
#include "donut/output/style.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace donut {
namespace {

/// What the variants of the mistake answer. For depth-cap, the limit on the level is taken to be
/// the number of ports, which is higher than the limits that real solvers set.
std::vector<Answer> answers_under(const Mistake& mistake, const SolvedMaze& maze) {
    Replayer replayer{maze, std::nullopt, small_budget};
    if (mistake.has_limit) {
        return {replayer.replay_with_limit(static_cast<int>(maze.graph.size())).answer};
    }
    std::vector<Answer> answers;
    for (const Variant& variant : mistake.variants) {
        for (const Prediction& prediction : variant.predict(replayer)) {
            if (std::ranges::count(answers, prediction.answer) == 0) {
                answers.push_back(prediction.answer);
            }
        }
    }
    return answers;
}

std::optional<Trap> as_trap(const Mistake& mistake, const std::string& text) {
    Trap trap{text};
    for (const Part part : {Part::one, Part::two}) {
        if (part >= mistake.first_part) {
            const SolvedMaze maze = study(text, part);
            trap.parts.push_back({part, maze.right.steps, answers_under(mistake, maze)});
            if (std::ranges::count(trap.parts.back().wrong, maze.right.steps) > 0) {
                return std::nullopt;
            }
        }
    }
    return trap;
}

} // namespace

Trap trap_for(const Mistake& mistake, std::uint64_t seed) {
    Random random(seed);
    while (mistake.has_limit) {
        if (const std::optional<Trap> trap = as_trap(mistake, deep_maze(random))) {
            return *trap;
        }
    }
    std::optional<Trap> smallest;
    for (const Trial& trial : all_trials(Part::one)) {
        const bool smaller = !smallest || trial.text.size() < smallest->text.size();
        if (std::optional<Trap> trap = smaller ? as_trap(mistake, trial.text) : std::nullopt) {
            smallest = std::move(trap);
        }
    }
    return smallest.value(); // NOLINT(bugprone-unchecked-optional-access): a test tries them all.
}

std::string trap_text(const Mistake& mistake, const Trap& trap) {
    std::string text;
    for (const Trap::Answers& answers : trap.parts) {
        std::vector<std::string> wrong(answers.wrong.size());
        std::ranges::transform(answers.wrong, wrong.begin(), [](Answer answer) {
            return answer ? std::to_string(*answer) : "none";
        });
        text += fmt::format("Part {}: right {}, {} gives {}{}\n", number(answers.part),
                            to_text(answers.right), mistake.name, fmt::join(wrong, " or "),
                            mistake.has_limit ? " with as many levels as ports" : "");
    }
    return text;
}

} // namespace donut
