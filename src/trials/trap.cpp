// Goes through the trials by size until the mistake shows on one.
#include "donut/trials/trap.hpp"

#include "donut/generate/deep.hpp"
#include "donut/trials/ladder.hpp"

namespace donut {
namespace {

std::optional<Trap> spring(const Mistake& mistake, const std::string& text) {
    Trap trap{text, {}};
    for (const Part part : {Part::one, Part::two}) {
        if (part < mistake.first_part) {
            continue;
        }
        const Case maze = study(text, part);
        Replayer replayer = maze.replayer(std::nullopt, small_budget);
        Sprung& sprung = trap.parts.emplace_back(Sprung{part, maze.right.steps, {}});
        for (const Reading& reading :
             mistake.name == "depth-cap"
                 ? std::vector{replayer.replay_with_limit(static_cast<int>(maze.graph.size()))}
                 : mistake.readings(maze, replayer)) {
            if (reading.answer == sprung.right) {
                return std::nullopt;
            }
            if (std::ranges::count(sprung.wrong, reading.answer) == 0) {
                sprung.wrong.push_back(reading.answer);
            }
        }
    }
    return trap;
}

} // namespace

Trap trap_for(const Mistake& mistake, std::uint64_t seed) {
    Random random(seed);
    while (mistake.name == "depth-cap") {
        if (const std::optional<Trap> trap = spring(mistake, deep_maze(random))) {
            return *trap;
        }
    }
    std::optional<Trap> smallest;
    for (const Trial& trial : ladder(Part::one)) {
        const bool smaller = !smallest || trial.text.size() < smallest->text.size();
        if (std::optional<Trap> trap = smaller ? spring(mistake, trial.text) : std::nullopt) {
            smallest = std::move(trap);
        }
    }
    return smallest.value(); // NOLINT(bugprone-unchecked-optional-access): a test tries them all.
}

} // namespace donut
