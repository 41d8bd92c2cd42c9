// The benchmark behind docs/performance.md. Every result that it times is checked against the plain
// algorithms, and small inputs are rotated so that the branch predictor cannot learn one.
#include "donut/generate/generate.hpp"
#include "donut/generate/ring.hpp"
#include "donut/solver/contract/contract.hpp"
#include "donut/solver/contract/flood.hpp"
#include "donut/solver/parse/parse.hpp"
#include "donut/solver/search/excursions.hpp"
#include "donut/solver/search/solve.hpp"

#include <fmt/format.h>

#include <chrono>
#include <filesystem>
#include <fstream>
#include <map>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace donut;

namespace {

void require(bool holds) {
    if (!holds) {
        throw std::runtime_error("a timed result is wrong");
    }
}

/// Runs `work`, adds the time it took to `seconds`, and gives its result.
template <class Work>
auto timed(double& seconds, Work work) {
    const auto start = std::chrono::steady_clock::now();
    auto result = work();
    seconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return result;
}

std::string read(const std::string& path) {
    std::ifstream file(path);
    return {std::istreambuf_iterator<char>(file), {}};
}

/// Runs the binary with its output in a file, and gives its peak memory in MiB.
double run_donut(std::vector<const char*> arguments, const std::string& output) {
    arguments.insert(arguments.begin(), DONUT_BINARY);
    arguments.push_back(nullptr);
    const pid_t child = fork();
    if (child == 0) {
        const int file = creat(output.c_str(), S_IRUSR | S_IWUSR);
        require(file >= 0 && dup2(file, STDOUT_FILENO) >= 0);
        _exit(execv(DONUT_BINARY, const_cast<char**>(arguments.data())));
    }
    int status = 0;
    rusage usage{};
    require(wait4(child, &status, 0, &usage) == child && status == 0);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

struct Reference {
    PortalGraph graph;
    Answer part1;
    Answer part2;
};

/// Part 1 by Bellman and Ford's algorithm, which shares nothing with the search that is timed.
Answer flat_steps(const PortalGraph& graph) {
    std::vector<Steps> steps(graph.size(), unreached);
    steps[start_port] = 0;
    for (PortId round = 0; round < graph.size(); ++round) {
        for (PortId from = 0; from < graph.size(); ++from) {
            if (steps[from] == unreached) {
                continue;
            }
            for (const Walk& walk : graph.walks_from(from)) {
                steps[walk.to] = std::min(steps[walk.to], steps[from] + walk.steps);
            }
            if (is_portal(from)) {
                steps[twin(from)] = std::min(steps[twin(from)], steps[from] + 1);
            }
        }
    }
    return steps[goal_port] == unreached ? Answer() : steps[goal_port];
}

Reference plainly(const std::string& text) {
    const Maze maze = parse(text).maze;
    const PortalGraph graph = flood_from_each_port(maze.open, maze.ports);
    return {graph, flat_steps(graph), solve_by_excursions(graph, Detail::steps).steps};
}

/// Comes first: a child's peak memory counts its parent's.
void whole_process() {
    const std::string scratch =
        std::filesystem::temp_directory_path() / fmt::format("donut-bench-{}-", getpid());
    const std::array sizes{121, 383, 1211, 3827};
    fmt::print("Whole process, 27 portals, --loops 0.002, best of 15\n  size        MB       ms  "
               "ns/byte  peak MiB\n");
    for (const int size : sizes) {
        const std::string maze = scratch + std::to_string(size);
        run_donut(
            {"generate", "--seed", "1", "--loops", "0.002", "--size", std::to_string(size).c_str()},
            maze);
        double best = std::numeric_limits<double>::max();
        double memory = 0;
        for (int round = 0; round < 15; ++round) {
            double seconds = 0;
            memory = timed(seconds, [&] { return run_donut({maze.c_str()}, maze + ".out"); });
            best = std::min(best, seconds);
        }
        const double bytes = size * (size + 1.0);
        fmt::print("  {:4} {:9.3f} {:8.2f} {:8.1f} {:9.1f}\n", size, bytes / 1e6, best * 1e3,
                   best * 1e9 / bytes, memory);
    }
    for (const int size : sizes) {
        const std::string maze = scratch + std::to_string(size);
        const Reference right = plainly(read(maze));
        require(read(maze + ".out") ==
                fmt::format("Part 1: {}\nPart 2: {}\n", right.part1.value(), right.part2.value()));
        std::filesystem::remove(maze);
        std::filesystem::remove(maze + ".out");
    }
}

void stages() {
    constexpr int mazes = 64;
    std::vector<std::pair<std::string, Reference>> inputs;
    for (int seed = 0; seed < mazes; ++seed) {
        const std::string text = generate({}, seed);
        inputs.emplace_back(text, plainly(text));
    }
    const std::array names{"parse", "contract", "part 1", "part 2"};
    std::array<double, names.size()> best{1, 1, 1, 1};
    for (int round = 0; round < 300; ++round) {
        std::array<double, names.size()> seconds{};
        for (const auto& input : inputs) {
            const Parsed parsed = timed(seconds[0], [&] { return parse(input.first); });
            const PortalGraph graph = timed(seconds[1], [&] { return contract(parsed.maze); });
            require(graph.walks == input.second.graph.walks);
            require(timed(seconds[2], [&] { return solve(find_chains(graph), Part::one).steps; }) ==
                    input.second.part1);
            require(timed(seconds[3], [&] { return solve(find_chains(graph), Part::two).steps; }) ==
                    input.second.part2);
        }
        std::ranges::transform(best, seconds, best.begin(),
                               [](double a, double b) { return std::min(a, b); });
    }
    fmt::print("\nEach stage, over {} default mazes in turn, best of 300\n", mazes);
    for (std::size_t stage = 0; stage < names.size(); ++stage) {
        fmt::print("  {:10}{:6.1f} us\n", names[stage], best[stage] * 1e6 / mazes);
    }
}

/// One region that holds every label. With all its spare walls open, the pillars go too.
Maze one_region(double loops) {
    Random random(1);
    Wiring wiring{.regions = {{.outer = {start_port, goal_port}}}};
    for (int portal = 0; portal < max_portals; ++portal) {
        wiring.add_chain(0, 0, 1);
    }
    Layout layout({801, 801, 199}, wiring);
    layout.place(wiring, 0, 0, layout.ring.spokes(), random);
    Maze maze = parse(carve(layout, loops, random)).maze;
    for (std::size_t word = maze.open.stride; word < maze.open.end_word() && loops == 1; ++word) {
        const auto [right, down, left, up] = maze.open.neighbours(word);
        maze.open.words[word] |= right & down & left & up;
    }
    return maze;
}

void many_ports() {
    fmt::print("\nContraction of 674 portals in one region, size 801\n  region      plain BFS s  "
               "donut s  times as fast\n");
    for (const auto& [loops, name] :
         std::map<double, const char*>{{0, "tree"}, {0.2, "many loops"}, {1, "open floor"}}) {
        const Maze maze = one_region(loops);
        double plain = 0;
        double tuned = 0;
        const PortalGraph graph = timed(tuned, [&] { return contract(maze); });
        require(timed(plain, [&] { return flood_from_each_port(maze.open, maze.ports); }).walks ==
                graph.walks);
        fmt::print("  {:10}{:13.2f}{:9.2f}{:15.1f}\n", name, plain, tuned, plain / tuned);
    }
}

} // namespace

int main() { // NOLINT(bugprone-exception-escape): a wrong result should end it loudly.
    whole_process();
    stages();
    many_ports();
}
