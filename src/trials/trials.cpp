// The table of trials: a row for each thing that is tested, with a sketch or a seed.
#include "donut/trials/trials.hpp"

#include "donut/generate/generate.hpp"
#include "donut/trials/sketch.hpp"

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

/// The route goes down a row of portals to the given depth, and climbs back through two portals
/// that it takes in turn, again and again. `swapped` exchanges two labels, which gives a maze of
/// the same size whose route is only 5 levels deep.
Sketch flight(int depth, bool swapped) {
    // There are too few doubled letters for all the portals. BY and CX join opposite edges, so a
    // solver that reads labels outward still pairs their ends.
    Sketch sketch{{"A", ".", ".", ".", "b"}, "BY CX ", "dc bd ce"};
    const auto add = [&](const std::array<std::string, 5>& more) {
        for (std::size_t row = 0; row < more.size(); ++row) {
            sketch.rows[row] += ' ' + more[row];
        }
    };
    const auto portal = [](int number) { return std::string(1, static_cast<char>('e' + number)); };
    const int last = depth - stair_depths.first;
    for (int stair = 0; stair < last; ++stair) {
        add({portal(swapped && stair == 1 ? last : stair), ".", ".", ".", portal(stair + 1)});
    }
    const std::string foot = portal(swapped ? 1 : last);
    const std::string there = portal(last + 1);
    const std::string back = portal(last + 2);
    // ZZ lies beside whichever of the two portals ends the climb on level 0.
    if (depth % 2 == 0) {
        add({foot + " Z " + there + ' ' + back, "..... .", ".     .", ".     .",
             back + "     " + there});
    } else {
        add({foot + ' ' + there + " Z " + back, "... ...", ".     .", ".     .",
             back + "     " + there});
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
    const std::vector<int> all_turns{0, 1, 2, 3};
    const std::array<std::string, 5> down_and_up{"A b c Z",
                                                 ". ... .",
                                                 ".     .",
                                                 ".     .",
                                                 "b     c"};
    const std::array<std::string, 5> twice{"A b c d e Z",
                                           ". ... ... .",
                                           ".         .",
                                           ". ...     .",
                                           "b c d     e"};
    const Sketch outer_shortcut{{"c A b         Z",
                                 ". ..... ... ...",
                                 ".     . . . . .",
                                 ".     ... ... .",
                                 "b             c"}};
    Random random(7);
    // The seeds are picked so that no maze has a rare trait which it is not meant to test.
    return {
        {Group::walk, "a plain corridor from AA to ZZ", drawn({0},
         {{"A     Z",
           "......."}}), /*is_opening=*/true},
        {Group::walk, "a corridor with bends and dead ends", drawn({0},
         {{"A     Z",
           "... ...",
           "  . .  ",
           "......."}}), /*is_opening=*/true},
        {Group::jump, "a jump from an inner port, and one from an outer port",
         drawn(all_turns, {down_and_up})},
        {Group::labels, "labels of two different letters", drawn(all_turns, {down_and_up, "BC DE"})},
        {Group::labels, "labels that have a letter in common", drawn({1}, {twice, "BC BD ED CF"})},
        {Group::labels, "portals whose ends are on opposite edges", drawn({0, 1},
         {{"A c d e Z",
           ". ... . .",
           ".     . .",
           ".     . .",
           "b     d e"}, "BC DE", "12 bc 21"})},
        {Group::labels, "the labels BC and CB, which are different portals",
         drawn({0, 1}, {down_and_up, "BC CB"})},
        {Group::labels, "portals with an A or a Z in their labels",
         drawn({2, 3}, {twice, "AB CZ ZD EA"})},
        {Group::labels, "labels with all the letters from B to Y", drawn({2},
         {{"A b c d e f g h i j k l m Z",
           ". ... ... ... ... ... ... .",
           ".                         .",
           ". ... ... ... ... ...     .",
           "b c d e f g h i j k l     m"}, "BC DE FG HI JK LM NO PQ RS TU VW XY"})},
        {Group::shape, "a ring that is not square",
         drawn(all_turns, {.rows = down_and_up, .extra_width = 16})},
        {Group::shape, "ports at the very middle of their edges",
         drawn(all_turns, {.rows = down_and_up, .extra_width = 2, .extra_height = 2})},
        {Group::shortest, "a loop, with a long and a short way around", drawn(all_turns,
         {{"A   Z  ",
           ".......",
           ".     .",
           "......."}})},
        // A search that counts jumps fails both of the next two. A search over tiles that always
        // goes on from the shallowest level fails only the first.
        {Group::shortest, "two routes, of which the longer has fewer jumps and starts with a long walk",
         drawn({3},
         {{"Z   b c A d e f g      ",
           ".   ... . ... ... .....",
           ".       .         .   .",
           "... ... ...........   .",
           "g c e f d             b"}})},
        {Group::shortest, "two routes, of which the longer has a long walk between its two jumps",
         drawn({0},
         {{"Z   A d e f c b     g",
           ".   . ... ... . ... .",
           ".   .         . . . .",
           "... ... ...   ... ...",
           "g c d b e f          "}})},
        {Group::shortest, "a route through portals that is shorter than the walk", drawn({0},
         {{"A   b c   Z",
           ".   ...   .",
           ".         .",
           "...........",
           "b         c"}})},
        {Group::shortest, "a portal whose two ends are also joined by a walk", drawn({1},
         {{"A b       Z",
           "...........",
           "          .",
           "          .",
           "          b"}})},
        {Group::shortest, "a walk from one end of a portal to the other", drawn({2},
         {{"A b c d e f Z",
           ". . . ..... .",
           ". . .   .   .",
           ". . .   .   .",
           "b c d   e   f"}})},
        {Group::shortest, "winding corridors with many loops", {generate({37, 8, 0.1}, 5)}},
        {Group::levels, "a shortcut to ZZ through two inner ports", drawn({0},
         {{"b A           c Z",
           ". ... ... ... ...",
           ". . . . . . . .  ",
           ". . ... ... ...  ",
           "c b              "}})},
        // Part 2 must walk here. The shortcut ends two levels above level 0, so it takes two
        // mistakes at once to give part 1's answer.
        {Group::levels, "a shortcut to ZZ through two outer ports", drawn({0}, outer_shortcut),
         /*is_opening=*/true},
        {Group::levels, "a shortcut to ZZ through two outer ports", drawn({2}, outer_shortcut)},
        {Group::levels, "a shortcut through an outer port and then an inner one", drawn({1, 3},
         {{"A b   d     c Z",
           "...............",
           "               ",
           "  .....        ",
           "  b c d        "}})},
        {Group::levels, "a route over three edges of the ring", drawn({0, 3},
         {{"A b c d e Z 1",
           ". . . ... . .",
           ". . .     . .",
           ". . .     . .",
           "b c d     g 2"}, "", "fe gf 21"})},
        {Group::levels, "a cycle of portals that is entered by an outer port", drawn({3},
         {{"A b c d e f Z",
           ". . . ... ...",
           ". . . .   .  ",
           ". . . .   .  ",
           "b c d f   e  "}})},
        {Group::levels, "a cycle of portals that is entered by an inner port", drawn({0},
         {{"A d e b c f j Z g h i",
           "..... . . . ... . . .",
           ".     . . . . . . . .",
           ".     . . . . . . . .",
           "b     c d e f g h i j"}})},
        {Group::depth, "a wide ring with 27 portals", drawn({0}, flight(puzzle_depth, true))},
        {Group::depth, "a route 25 levels deep, as in a real input",
         drawn({0}, flight(puzzle_depth, false))},
        {Group::mixed, "winding corridors, and portals on all edges",
         {generate({37, 8}, 19), generate({45, 12}, 166)}},
        {Group::mixed, "a route of over 700 steps", {long_maze(random)}},
        // The last two have mirrored labels.
        {Group::puzzle, "the size and wiring of a real input",
         {generate_puzzle(10), generate_puzzle(14), generate_puzzle(29), generate_puzzle(31)}},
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

int Trial::side() const {
    if (!is_stretched) {
        return std::max(maze.width, maze.height) + 4;
    }
    return static_cast<int>(
        std::max<std::size_t>(drawing.find('\n'), std::ranges::count(drawing, '\n')));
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
    const std::string text = draw(flight(depth, false), 0);
    return {Group::depth, "a deep route", text, study(text, Part::two), false, text};
}

} // namespace donut
