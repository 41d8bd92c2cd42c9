// Routes as JSON, pictures and graphs.
#include "donut/output/picture.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/naive.hpp"
#include "support/shell.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

using namespace donut;
using namespace donut::test;

namespace {

std::size_t occurrences(const std::string& text, const std::string& part) {
    return (text.size() - replaced(text, part, "").size()) / part.size();
}

const std::string awkward_copy = R"(f=$'<a>&"\\N\x01'; cp maze.txt "$f"; )";

} // namespace

TEST_CASE("a route's JSON gives places in the user's file, and replays on its tiles") {
    const std::string text = "\n\n" + example(3);
    const auto route = nlohmann::json::parse(shell("donut route --json -p 2", text).out);
    CHECK(route["deepest_level"] == 10);
    CHECK(route["legs"][0]["from"] ==
          nlohmann::json{{"label", "AA"}, {"side", "outer"}, {"line", 37}, {"column", 16}});
    const Naive naive(text);
    Steps total = 0;
    for (const auto& leg : route["legs"]) {
        const auto place = [&](const char* end) {
            return Place{leg[end]["line"].get<int>(), leg[end]["column"].get<int>()};
        };
        total += leg["move"] == "walk" ? naive.walk(place("from"), place("to")).value() : 1;
    }
    CHECK(total == 396);
    CHECK(route["steps"] == 396);
}

TEST_CASE("no route has no legs") {
    CHECK(shell("donut route --json -p 2", example(2)) ==
          Ran{1, R"({"file":"-","part":2,"steps":null,"deepest_level":null,"legs":[]})"
                 "\n"});
}

TEST_CASE("a walk of 0 steps is listed") {
    CHECK(shell("donut route -p 1", "AA.ZZ").out ==
          "move  from      to        level  steps  total\n"
          "walk  AA outer  ZZ outer      0      0      0\n"
          "Part 1: 0 steps, 0 jumps, deepest level 0\n");
}

TEST_CASE("one level can be drawn alone") {
    const std::string maze = comb({{"AA", "BC"}, {"BCDE", ""}, {"ZZ", "DE"}});
    const auto rows = [&](const std::string& flags) {
        return shell("donut draw " + flags + " | sed -n 3,5p", maze).out;
    };
    CHECK(rows("--level 0") == "  ░░░░●░ ░ ░◆░░░░░\n  ░░░░┃░   ░┃░░░░░\n  ░░░░┃░░░░░┃░░░░░\n");
    CHECK(rows("--level 1") == "  ░░░░●░┃░┃░◆░░░░░\n  ░░░░ ░┗━┛░ ░░░░░\n  ░░░░ ░░░░░ ░░░░░\n");
}

TEST_CASE("with no route, what can be reached under that part's rules is drawn") {
    // FG is outer and met only on level 0, so the last region is out of reach; the third is not.
    const std::string maze = comb({{"AAFG", "BC"}, {"BCDE", ""}, {"", "DE"}, {"ZZ", "FG"}});
    const Ran ran = shell("donut draw -p 2", maze);
    CHECK(ran.status == 1);
    CHECK_THAT(ran.out, contains("░░░░•••░•••░•░ ░░░░░\n"));
    CHECK_THAT(ran.out, contains("Part 2: no route; marked is all that can be reached from AA"));
}

TEST_CASE("a picture has escape codes only when asked") {
    CHECK_THAT(shell("donut draw -p 2", example(3)).out, !contains("\x1b"));
    CHECK(shell(R"(donut draw -p 2 --color always | sed 's/\x1b\[[0-9;]*m//g')", example(3)) ==
          shell("donut draw -p 2", example(3)));
    CHECK_THAT(shell("donut draw --color always", example(3)).out, contains("\x1b["));
}

TEST_CASE("a full-size SVG is small, and only part 2 has a plot") {
    const std::string svg = shell("donut draw --svg -p 2 inputs/full-size.txt").out;
    CHECK(svg.size() < 150'000);
    CHECK(occurrences(svg, "<g") == occurrences(svg, "</g>"));
    CHECK_THAT(svg, contains("url(#levels)"));
    CHECK_THAT(shell("donut draw --svg inputs/full-size.txt").out, !contains("url(#levels)"));
}

TEST_CASE("the graph has an edge for each walk and jump, and highlights the route's") {
    const std::string dot = shell("donut graph", example(1)).out;
    CHECK(occurrences(dot, " -- ") == 11);
    CHECK(occurrences(dot, "style=dashed") == 3);
    CHECK(occurrences(dot, "penwidth") == 7);
}

TEST_CASE("in part 2 the graph shows which way the route takes each edge, and how often") {
    // Down two portals, then up twice through FG.
    const std::string dot =
        shell("donut graph -p 2", comb({{"AA", "BC"}, {"BC", "DE"}, {"DEFGZZ", "FG"}})).out;
    CHECK(occurrences(dot, "=normal") == 8);
    CHECK(occurrences(dot, "&#215;2<") == 1);
    CHECK_THAT(
        dot,
        contains(
            R"(p6 -- p7 [style=dashed, len=0.91, arrowhead=normal, headlabel=<<b><font color="#b34700">&#215;2<)"));
}

TEST_CASE("the terminal's level colours read on white and on black") {
    for (const Colour& colour : band_colours) {
        const int cube = std::stoi(std::string(colour.terminal.substr(5))) - 16;
        const auto light = [](int grade) {
            return grade == 0 ? 0 : std::pow(((55 + 40 * grade) / 255.0 + 0.055) / 1.055, 2.4);
        };
        const double luminance =
            0.2126 * light(cube / 36) + 0.7152 * light(cube / 6 % 6) + 0.0722 * light(cube % 6);
        CHECK(std::min(1.05 / (luminance + 0.05), (luminance + 0.05) / 0.05) >= 3);
    }
}

TEST_CASE("no path in an SVG is long, however large or wide the maze") {
    const std::string maze = GENERATE(as<std::string>{}, "donut generate --seed 1 --size 301",
                                      "printf AA%020000dZZ | tr 0 .");
    CAPTURE(maze);
    CHECK(std::stoi(shell(maze + " | donut draw --svg | wc -L").out) < 33'000);
}

TEST_CASE("a file's name stays text in SVG and DOT") {
    CHECK_THAT(shell(awkward_copy + R"(donut draw --svg "$f")", example(1)).out,
               contains(R"(<title>&#60;a&#62;&#38;&#34;\N\x01</title>)"));
    CHECK_THAT(shell(awkward_copy + R"(donut graph "$f")", example(1)).out,
               contains(R"(label="&#60;a&#62;&#38;&#34;\\N\\x01\n)"));
}

TEST_CASE("the graph's ports and walks are listed, each pair once, with or without a route") {
    const std::string maze = comb({{"AABC", ""}, {"ZZ", ""}, {"", "BC"}});
    CHECK(shell("donut graph --list", maze) == Ran{0, "port       line  column\n"
                                                      "AA outer      3       7\n"
                                                      "ZZ outer      3      11\n"
                                                      "BC outer      3       9\n"
                                                      "BC inner      5      13\n"
                                                      "\n"
                                                      "from      to        steps\n"
                                                      "AA outer  BC outer      4\n"});
    const auto graph = nlohmann::json::parse(shell("donut graph --json", maze).out);
    CHECK(graph["ports"][3] ==
          nlohmann::json{{"label", "BC"}, {"side", "inner"}, {"line", 5}, {"column", 13}});
    CHECK(graph["walks"].dump() == R"([{"from":0,"steps":4,"to":2}])");
}
