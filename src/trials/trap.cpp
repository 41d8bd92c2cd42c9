// Goes through the trials by size until the mistake shows on one.
#include "donut/trials/trap.hpp"

#include "donut/contract/contract.hpp"
#include "donut/generate/deep.hpp"
#include "donut/trials/ladder.hpp"

namespace donut {
namespace {

std::optional<Trap> spring(const Mistake& mistake, const std::string& text) {
    const Parsed parsed = parse(text);
    Trap trap{text, {}};
    for (const Part part : {Part::one, Part::two}) {
        if (part < mistake.first_part) {
            continue;
        }
        const Case maze = study(parsed, contract(parsed.maze), part);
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
    std::vector<Trap> smallest;
    std::string_view topic;
    for (const Trial& trial : ladder(Part::one)) {
        const bool smaller = smallest.empty() || trial.text.size() < smallest[0].text.size();
        const bool rotation = !smaller && trial.topic == topic && trial.turns > 0;
        if (const auto trap = smaller || rotation ? spring(mistake, trial.text) : std::nullopt) {
            smallest.resize(smaller ? 0 : smallest.size());
            smallest.push_back(*trap);
            topic = trial.topic;
        }
    }
    return smallest.at(random.below(std::max<std::size_t>(1, smallest.size())));
}

} // namespace donut
