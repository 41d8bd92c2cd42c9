// A row for each thing that is tested: a sketch, or a seed.
#include "donut/trials/trials.hpp"

#include "donut/generate/generate.hpp"
#include "donut/trials/sketch.hpp"

namespace donut {
namespace {

struct SketchRow {
    Group group;
    std::vector<int> turns; ///< Quarter turns clockwise, which move the sketch to another edge.
    std::string_view about;
    Sketch sketch;
    std::string_view control_words = {};
    Sketch control = {}; ///< That of another row, which has these turns too.
};

/// Down a flight of portals, and back up through two that are taken again and again. With two
/// labels swapped, the route leaves all but five of the flight out.
Sketch flight(int depth, bool swapped) {
    // Doubled letters run out. The two portals between opposite edges read alike in any order too.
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
    // The way up ends after an even or an odd number of jumps.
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
std::vector<SketchRow> sketch_rows() {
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
    const Sketch doubled{down_and_up};
    const Sketch two_letters{down_and_up, "BC DE"};
    const Sketch three_levels{{"A b c d e Z 1",
                               ". . . ... . .",
                               ". . .     . .",
                               ". . .     . .",
                               "b c d     g 2"}, "", "fe gf 21"};
    return {
        {Group::walk, {0}, "a plain corridor from AA to ZZ",
         {{"A     Z",
           "......."}}},
        {Group::walk, {0}, "a corridor with bends and dead ends",
         {{"A     Z",
           "... ...",
           "  . .  ",
           "......."}}},
        {Group::jump, all_turns, "a jump from an inner port, and one from an outer port", doubled},
        {Group::labels, all_turns, "labels of two different letters",
         two_letters, "the same maze with the labels BB and CC", doubled},
        {Group::labels, {1}, "labels that have a letter in common",
         {twice, "BC BD ED CF"}, "a shorter maze with the labels BB and CC", doubled},
        {Group::labels, {0, 1}, "portals whose ends are on opposite edges",
         {{"A c d e Z",
           ". ... . .",
           ".     . .",
           ".     . .",
           "b     d e"}, "BC DE", "12 bc 21"}},
        {Group::labels, {0, 1}, "the labels BC and CB, which are different portals",
         {down_and_up, "BC CB"}, "the same maze with the labels BC and DE", two_letters},
        {Group::labels, {2, 3}, "portals with an A or a Z in their labels",
         {twice, "AB CZ ZD EA"}, "a shorter maze with the labels BC and DE", two_letters},
        {Group::labels, {2}, "labels with all the letters from B to Y",
         {{"A b c d e f g h i j k l m Z",
           ". ... ... ... ... ... ... .",
           ".                         .",
           ". ... ... ... ... ...     .",
           "b c d e f g h i j k l     m"}, "BC DE FG HI JK LM NO PQ RS TU VW XY"},
         "a shorter maze with the labels BC and DE", two_letters},
        {Group::shape, all_turns, "a ring that is not square",
         {.rows = down_and_up, .extra_width = 16}, "the same route in a square ring", doubled},
        {Group::shape, all_turns, "ports at the very middle of their edges",
         {.rows = down_and_up, .extra_width = 2, .extra_height = 2},
         "the same route in a smaller ring with none there", doubled},
        {Group::shortest, all_turns, "a loop, with a long and a short way around",
         {{"A   Z  ",
           ".......",
           ".     .",
           "......."}}},
        // The long way is long before it goes down, so a search by level still finds the short one.
        {Group::shortest, {3}, "two equally deep routes, of which the shorter has more jumps",
         {{"Z   b c A d e f g      ",
           ".   ... . ... ... .....",
           ".       .         .   .",
           "... ... ...........   .",
           "g c e f d             b"}}},
        {Group::shortest, {0}, "a route through portals that is shorter than the walk",
         {{"A   b c   Z",
           ".   ...   .",
           ".         .",
           "...........",
           "b         c"}}},
        {Group::shortest, {1}, "a portal whose two ends are also joined by a walk",
         {{"A b       Z",
           "...........",
           "          .",
           "          .",
           "          b"}}},
        {Group::shortest, {2}, "a walk from one end of a portal to the other",
         {{"A b c d e f Z",
           ". . . ..... .",
           ". . .   .   .",
           ". . .   .   .",
           "b c d   e   f"}}},
        {Group::levels, {0}, "a shortcut to ZZ on level 2, which counts only in part 1",
         {{"b A           c Z",
           ". ... ... ... ...",
           ". . . . . . . .  ",
           ". . ... ... ...  ",
           "c b              "}}},
        {Group::levels, {0, 2}, "a shortcut through outer portals, which only part 1 may take",
         {{"c A b         Z",
           ". ..... ... ...",
           ".     . . . . .",
           ".     ... ... .",
           "b             c"}}},
        {Group::levels, {1, 3}, "a shortcut up from level 0 and back, which only part 1 may take",
         {{"A b   d     c Z",
           "...............",
           "               ",
           "  .....        ",
           "  b c d        "}}},
        {Group::levels, {0, 3}, "a route over three edges of the ring", three_levels},
        {Group::levels, {3}, "a route that in part 2 goes up through one portal twice",
         {{"A b c d e f Z",
           ". . . ... ...",
           ". . . .   .  ",
           ". . . .   .  ",
           "b c d f   e  "}}, "a maze as deep where no portal is taken twice", three_levels},
        {Group::levels, {0}, "a route that in part 2 goes down through one portal twice",
         {{"A d e b c f j Z g h i",
           "..... . . . ... . . .",
           ".     . . . . . . . .",
           ".     . . . . . . . .",
           "b     c d e f g h i j"}}},
        {Group::depth, {0}, "a wide ring with 27 portals", flight(puzzle_depth, true)},
        {Group::depth, {0}, "a route 25 levels deep, as in a real input",
         flight(puzzle_depth, false),
         "the same maze with two labels swapped, which needs 5 levels", flight(puzzle_depth, true)},
    };
}
// clang-format on

Trial sketched(const SketchRow& row, int turns, Part part) {
    constexpr std::array<std::string_view, 4> turned{"", "a quarter clockwise", "upside down",
                                                     "a quarter anticlockwise"};
    const std::string text = draw(row.sketch, turns);
    Trial trial{row.group, row.about, text, study(text, part)};
    if (!row.control_words.empty()) {
        trial.controls.push_back({std::string(row.control_words), draw(row.control, turns)});
    }
    for (const int other : row.turns) {
        if (other != turns) {
            trial.controls.push_back(
                {"the same maze turned " + std::string(turned[(other - turns + 4) % 4]),
                 draw(row.sketch, other)});
        }
    }
    return trial;
}

} // namespace

std::string_view name(Group group) {
    constexpr auto names =
        std::to_array<std::string_view>({"walk", "jump", "labels", "shape", "shortest", "levels",
                                         "depth", "mixed", "puzzle", "file"});
    static_assert(names.size() == static_cast<std::size_t>(Group::file) + 1);
    return names[static_cast<std::size_t>(group)];
}

std::vector<Trial> all_trials(Part part) {
    std::vector<Trial> trials;
    for (const SketchRow& row : sketch_rows()) {
        for (const int turns : row.turns) {
            if (part == Part::two || row.group != Group::depth) {
                trials.push_back(sketched(row, turns, part));
            }
        }
    }
    // The seeds are picked to give no oddity that a maze is not about.
    const auto add = [&](Group group, std::string_view about, const std::string& text) {
        trials.push_back({group, about, text, study(text, part)});
    };
    add(Group::shortest, "winding corridors with many loops", generate({37, 8, 0.1}, 5));
    add(Group::mixed, "winding corridors, and portals on all edges", generate({37, 8}, 19));
    add(Group::mixed, "winding corridors, and portals on all edges", generate({45, 12}, 166));
    Random random(7);
    add(Group::mixed, "a route of over 700 steps on few levels", long_maze(random));
    for (const int seed : {10, 14}) {
        add(Group::puzzle, "a maze like a real input", generate_puzzle(seed));
    }
    for (const int seed : {29, 31}) {
        add(Group::puzzle, "a maze like a real input, with mirrored labels", generate_puzzle(seed));
    }
    std::ranges::stable_sort(trials, {}, &Trial::group);
    return trials;
}

Trial stairs(int depth) {
    return sketched({Group::depth, {0}, "a deep route", flight(depth, false)}, 0, Part::two);
}

} // namespace donut
