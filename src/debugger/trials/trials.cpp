// The table of trials: a row for each thing that is tested, with a sketch or a seed.
#include "donut/debugger/trials/trials.hpp"

#include "donut/debugger/trials/sketch.hpp"
#include "donut/generate/generate.hpp"

namespace donut {
namespace {

struct Row {
    Group group;
    std::string_view about;
    std::vector<std::string> mazes;
    bool is_opening = false;
};

/// The sketch once for each number of quarter turns clockwise. A turn moves it to another edge.
std::vector<std::string> drawn(const std::vector<int>& turns, const Sketch& sketch) {
    std::vector<std::string> mazes(turns.size());
    std::ranges::transform(turns, mazes.begin(), [&](int turn) { return draw(sketch, turn); });
    return mazes;
}

/// The route goes down a flight of portals to the given depth, around all four edges. It climbs
/// back through two portals that it takes in turn, again and again. `swapped` exchanges two labels,
/// which gives a maze of the same size whose route is only 5 levels deep.
Sketch flight(int depth, bool swapped) {
    // Edges 0 and 2 become the left and right ones. They get fewer, so that no row has two
    // corridors.
    static constexpr std::array turn_of_edges{0, 1, 1, 2, 3, 3};
    std::array<Strip, 4> edges;
    const auto add = [&](int level, const Strip& region) {
        for (std::size_t row = 0; row < region.size(); ++row) {
            std::string& line = edges[turn_of_edges[level % turn_of_edges.size()]][row];
            line += (line.empty() ? "" : " ") + region[row];
        }
    };
    const auto to = [](int level) { return std::string(1, static_cast<char>('a' + level)); };
    add(0, {"A", ".", ".", ".", to(1)});
    for (int level = 1; level < depth; ++level) {
        add(level, {to(swapped && level == 5 ? depth : level), ".", ".", ".", to(level + 1)});
    }
    const std::string foot = to(swapped ? 5 : depth);
    const std::string there = to(depth + 1);
    const std::string back = to(depth + 2);
    // ZZ lies beside whichever of the two portals ends the climb on level 0.
    const bool is_even = depth % 2 == 0;
    add(depth, {foot + (is_even ? " Z " + there : ' ' + there + " Z") + ' ' + back,
                is_even ? "..... ." : "... ...", ".     .", ".     .", back + "     " + there});
    Sketch sketch{.rows = {}, .has_idle_portals = false};
    for (std::size_t row = 0; row < sketch.rows.size(); ++row) {
        sketch.rows[row] =
            edges[0][row] + ':' + edges[1][row] + ':' + edges[2][row] + ':' + edges[3][row];
    }
    for (int gap = 0; gap < 10; ++gap) {
        for (char first = 'B'; first + gap < 'Z'; ++first) {
            sketch.labels += {first, static_cast<char>(first + gap), ' '};
        }
    }
    return sketch;
}

// clang-format off
std::vector<Row> table() {
    // One way down and up again, drawn four times. AA and ZZ, the inner ports and the outer ones
    // lie differently to each other in each, so that a fault on one edge can be pinned on one kind.
    const Strip plain{"A Z:b c",
                      ". .:...",
                      ". .:   ",
                      ". .:   ",
                      "b c:   "};
    const Strip onward{"A Z:   :b c",
                       ". .....:...",
                       ".  :  .:   ",
                       "..... .:   ",
                       "   :b c:   "};
    const Strip backward{"b c:   :A Z",
                         ". .:..... .",
                         ". .:.  :  .",
                         "...:. .....",
                         "   :b c:   "};
    const Strip across{"A Z:   ::c b",
                       ". .....::...",
                       ".  :  .::   ",
                       "..... .::   ",
                       "   :b c::   "};
    const Strip twice{"A Z:b c:   :d e",
                      ". .:...:   :...",
                      ". .:   :   :   ",
                      ". .:   :...:   ",
                      "b e:   :c d:   "};
    const Sketch outer_shortcut{{"A b         Z:c",
                                 "..... ... ...:.",
                                 "    . . . . .:.",
                                 "    ... ... .:.",
                                 "            c:b"}};
    Random random(79134);
    // The seeds are picked so that no maze has a rare trait which it is not meant to test, and none
    // is crowded.
    return {
        {Group::walk, "a plain corridor from AA to ZZ", drawn({0},
         {{"A   Z",
           ".   .",
           ".   .",
           ".....",
           "     "}}), /*is_opening=*/true},
        {Group::walk, "a corridor with bends and dead ends", drawn({0},
         {{"A     Z  ",
           ". ... ...",
           ". . . .  ",
           "... .....",
           "         "}}), /*is_opening=*/true},
        {Group::jump, "a jump from an inner port, and one from an outer port",
         drawn({3, 1, 0, 2}, {plain})},
        {Group::labels, "labels of two different letters", drawn({0, 1, 2, 3}, {onward, "BC DE"})},
        {Group::labels, "labels that have a letter in common", drawn({1}, {twice, "BC BD ED CF"})},
        {Group::labels, "portals whose ends are on one edge, and on opposite edges", drawn({1},
         {{"A d e Z::b     c",
           ". ... .::.......",
           ".     .::       ",
           ".     .::...    ",
           "b     e::c d    "}, "BC DE FG HI"})},
        {Group::labels, "the labels BC and CB, which are different portals",
         drawn({0, 1}, {backward, "BC CB"})},
        {Group::labels, "portals with an A or a Z in their labels",
         drawn({2, 3}, {twice, "AB CZ ZD EA"})},
        {Group::labels, "labels with all the letters from B to Y", drawn({2},
         {{"A         Z:b c d e f g:           :h i j k l m",
           ".         .:... ... ...:           :... ... ...",
           ".         .:           :           :           ",
           ". ... ... .:           :... ... ...:           ",
           "b i j k l m:           :c d e f g h:           "}, "BC DE FG HI JK LM NO PQ RS TU VW XY"})},
        {Group::shape, "a ring that is not square",
         drawn({2, 3, 0, 1}, {.rows = across, .extra_height = 16})},
        {Group::shape, "ports at the very middle of their edges",
         drawn({1, 2, 3, 0}, {.rows = backward, .extra_width = 2, .extra_height = 2})},
        {Group::shape, "portals with both ends on one row or column", drawn({0, 1},
         {{"A Z::c b",
           ". .::. .",
           ". .::. .",
           ". .::...",
           "b c::   "}})},
        {Group::shape, "portals with both ends on one row or column", drawn({2, 3},
         {{"A b c Z",
           ". ... .",
           ".     .",
           "... ...",
           "  b c  "}})},
        {Group::shortest, "a loop, with a long and a short way around", drawn({0, 1, 2, 3},
         {{"A   Z  ",
           ".......",
           ".     .",
           ".......",
           "       "}})},
        // A search that counts jumps fails the first of the next two, and one that never improves on
        // its first way to a state fails the second. No search that goes by level fails either.
        {Group::shortest, "two routes, of which the longer has fewer jumps", drawn({3},
         {{"A          :b     c:Z      :d e f g",
           ". ... ...  :. ... .:.      :... ...",
           ". . . . .  :. . . .:.      :       ",
           "... ... ...:... ...:... ...:       ",
           "d         b:       :g c e f:       "}})},
        {Group::shortest, "two routes, of which the longer is the first to come near ZZ", drawn({0},
         {{"A       Z:c:b         d:e f",
           ".       .:.:..... .....:...",
           ".       .:.:.   . .    :   ",
           ". .......:.:.   ...    :   ",
           "b c     d:f:e          :   "}})},
        {Group::shortest, "a route through portals that is shorter than the walk", drawn({1},
         {{"A         Z:::b c",
           ".         .:::...",
           ".         .:::   ",
           "...........:::   ",
           "b         c:::   "}})},
        {Group::shortest, "a route through four portals that is shorter than the walk", drawn({2},
         {{"A           Z:b:c d:e",
           ". ... ... ...:.:...:.",
           ". . . . . . .:.:   :.",
           "... ... ... .:.:   :.",
           "b           e:c:   :d"}})},
        {Group::shortest, "a portal whose two ends are also joined by a walk", drawn({1},
         {{"A b       Z",
           "...........",
           "          .",
           "          .",
           "          b"}})},
        {Group::shortest, "a walk from one end of a portal to the other", drawn({2},
         {{"A Z:b:c:d e f",
           ". .:.:.:.....",
           ". .:.:.:.    ",
           ". .:.:.:.    ",
           "b f:c:d:e    "}})},
        {Group::levels, "a shortcut to ZZ through two inner ports", drawn({0},
         {{"A           c Z:::b",
           "... ... ... ...:::.",
           ". . . . . . .  :::.",
           ". ... ... ...  :::.",
           "b              :::c"}})},
        // Part 2 must walk here. The shortcut ends two levels above level 0, so it takes two
        // mistakes at once to give part 1's answer.
        {Group::levels, "a shortcut to ZZ through two outer ports", drawn({0}, outer_shortcut),
         /*is_opening=*/true},
        {Group::levels, "a shortcut to ZZ through two outer ports", drawn({2}, outer_shortcut)},
        {Group::levels, "a shortcut through an outer port and then an inner one", drawn({1, 3},
         {{"A b   d     c Z:     ",
           "...............:     ",
           "               :     ",
           "               :.....",
           "               :b c d"}})},
        {Group::levels, "a route over three edges of the ring", drawn({0, 3},
         {{"A d e Z:f:  g:b c",
           ". ... .:.:  .:. .",
           ".     .:.:  .:. .",
           ".     .:.:  .:. .",
           "b     g:e:  f:c d"}})},
        {Group::levels, "a cycle of portals that is entered by an outer port", drawn({3},
         {{"A:b:c:d e f Z",
           ".:.:.:... ...",
           ".:.:.:.   .  ",
           ".:.:.:.   .  ",
           "b:c:d:f   e  "}})},
        {Group::levels, "a cycle of portals that is entered by an inner port", drawn({0},
         {{"A d e:b c f:j Z:g h i",
           ".....:. . .:...:. . .",
           ".    :. . .:. .:. . .",
           ".    :. . .:. .:. . .",
           "b    :c d e:f g:h i j"}})},
        {Group::depth, "a ring with 27 portals", drawn({1}, flight(puzzle_depth, true))},
        {Group::depth, "a route 25 levels deep, as in a real input",
         drawn({1}, flight(puzzle_depth, false))},
        {Group::shortest, "winding corridors with many loops", {generate({37, 8, 0.1}, 34)}},
        {Group::mixed, "winding corridors, and portals on all edges",
         {generate({37, 8}, 50), generate({45, 12}, 242)}},
        // This is as large as the next, and so tells a limit on size from a limit on steps.
        {Group::shape, "a large ring with a short route",
         drawn({2}, {.rows = twice, .extra_width = 56, .extra_height = 56})},
        {Group::mixed, "a route of over 700 steps", {long_maze(random)}},
        // The last two have mirrored labels.
        {Group::puzzle, "the size and wiring of a real input",
         {generate_puzzle(20), generate_puzzle(24), generate_puzzle(29), generate_puzzle(31)}},
    };
}
// clang-format on

} // namespace

std::string_view name(Group group) {
    constexpr auto names =
        std::to_array<std::string_view>({"walk", "jump", "labels", "shape", "shortest", "levels",
                                         "depth", "mixed", "puzzle", "file", "only"});
    static_assert(names.size() == static_cast<std::size_t>(Group::only) + 1);
    return names[static_cast<std::size_t>(group)];
}

std::vector<Trial> all_trials(Part part) {
    std::vector<Trial> trials;
    for (const Row& row : table()) {
        for (const std::string& text : row.mazes) {
            if (part == Part::two || row.group != Group::depth) {
                trials.push_back(
                    {row.group, row.about, text, study(text, part), row.is_opening, text});
            }
        }
    }
    return trials;
}

Trial stairs(int depth) {
    const std::string text = draw(flight(depth, false), 1);
    return {.group = Group::depth,
            .about = "a deep route",
            .text = text,
            .maze = study(text, Part::two),
            .drawing = text,
            .is_stairs = true};
}

} // namespace donut
