// Mazes for tests: from inputs/, made at random, or built to a plan.
#pragma once

#include "donut/debugger/mistakes/solved_maze.hpp"

#include <random>
#include <string>
#include <vector>

namespace donut::test {

/// A file of the project, by its path from the top.
std::string project_file(const std::string& path);

std::string example(int number);

std::vector<std::string> split_lines(const std::string& text);
std::string join_lines(const std::vector<std::string>& lines, const std::string& end = "\n");
std::string replaced(std::string text, const std::string& from, const std::string& to);

PortalGraph graph_of(const std::string& text);

struct Dice {
    std::mt19937_64 engine;

    explicit Dice(std::uint64_t seed) : engine(seed) {}
    int roll(int low, int high) { return low + static_cast<int>(engine() % (high - low + 1)); }

    template <class Choices>
    typename Choices::value_type pick(const Choices& choices) {
        return choices[roll(0, static_cast<int>(choices.size()) - 1)];
    }
};

/// Tiles scattered at any density, with ports anywhere on either rim.
std::string random_rubble(Dice& dice);

/// A few tiles with no hole, mostly open up to the rim, and labels on any side.
std::string random_patch(Dice& dice);

/// Short regions side by side, wired at random: often deep, and often without a route.
std::string random_comb(Dice& dice);

/// The labels on a region's outer and inner rim, run together: "AABC" is AA and BC.
struct Region {
    std::string outer;
    std::string inner;
};

/// The regions side by side. Neighbouring ports are two columns apart, and the rims two rows.
std::string comb(const std::vector<Region>& regions);

/// The label of the nth portal.
std::string portal_label(int number);

} // namespace donut::test
