// A sketch for each topic, and then random mazes.
#include "donut/trials/ladder.hpp"

#include "donut/generate/generate.hpp"
#include "donut/trials/sketch.hpp"

namespace donut {
namespace {

constexpr int real_depth = 25;

struct Lesson {
    std::string_view rung;
    std::string_view topic;
    std::string_view control;
    Sketch sketch;
};

/// Down a flight of portals, and back up through one that is taken again and again. With two labels
/// swapped, the route leaves the flight out.
Sketch flight(int depth, bool left_out) {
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
        add({portal(left_out && stair == 0 ? last : stair), ".", ".", ".", portal(stair + 1)});
    }
    add({portal(left_out ? 0 : last) + ' ' + portal(last + 1) + " Z", ".....", "  .", "  .",
         "  " + portal(last + 1)});
    for (int gap = 0; gap < 10; ++gap) {
        for (char first = 'B'; first + gap < 'Z'; ++first) {
            sketch.labels += {first, static_cast<char>(first + gap), ' '};
        }
    }
    return sketch;
}

// clang-format off
std::vector<Lesson> lessons() {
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
    const std::array<std::string, 5> zigzag{"A b c d e f g h i j k l m Z",
                                            ". ... ... ... ... ... ... .",
                                            ".                         .",
                                            ". ... ... ... ... ...     .",
                                            "b c d e f g h i j k l     m"};
    return {
        {"walk", "corridor", "", {{"A Z",
                                   "..."}}},
        {"walk", "bends", "", {{"A     Z",
                                "... ...",
                                "  . .  ",
                                "......."}}},
        {"jump", "portals", "", {down_and_up}},
        {"labels", "two-letters", "portals", {down_and_up, "BC DE"}},
        {"labels", "shared-letters", "portals", {twice, "BC BD ED CF"}},
        {"labels", "opposite-edges", "", {{"A c d e Z",
                                           ". ... . .",
                                           ".     . .",
                                           ".     . .",
                                           "b     d e"}, "BC DE", "12 bc 21"}},
        {"labels", "mirrored", "two-letters", {down_and_up, "BC CB"}},
        {"labels", "a-or-z", "two-letters", {twice, "AB CZ ZD EA"}},
        {"labels", "alphabet", "two-letters", {zigzag, "BC DE FG HI JK LM NO PQ RS TU VW XY"}},
        {"shape", "oblong", "portals", {.rows = down_and_up, .extra_width = 16}},
        {"shape", "middle", "portals", {.rows = down_and_up, .extra_width = 2, .extra_height = 2}},
        {"shortest", "loop", "", {{"A   Z  ",
                                   ".......",
                                   ".     .",
                                   "......."}}},
        {"shortest", "more-jumps", "", {{"A   b c   Z",
                                         ".   ...   .",
                                         ".         .",
                                         "...........",
                                         "b         c"}}},
        {"levels", "closed-portal", "", {{"A b         c Z",
                                          "...............",
                                          "               ",
                                          "  ...          ",
                                          "  b c          "}}},
        {"levels", "no-way-up", "", {{"A b       Z",
                                      "...........",
                                      "          .",
                                      "          .",
                                      "          b"}}},
        {"levels", "goal-below", "", {{"A       b Z",
                                       "...........",
                                       ".          ",
                                       ".          ",
                                       "b          "}}},
        {"levels", "three-levels", "", {{"A b c d e Z",
                                         ". . . ... .",
                                         ". . .     .",
                                         ". . .     .",
                                         "b c d     g"}, "", "fe gf 11"}},
        {"levels", "tile-twice", "three-levels", {{"A b c d e Z",
                                                   ". . ..... .",
                                                   ". .   .   .",
                                                   ". .   .   .",
                                                   "b c   d   e"}}},
        {"depth", "shallow", "", flight(real_depth, true)},
        {"depth", "deep", "shallow", flight(real_depth, false)},
    };
}

/// The seeds are picked to keep the promises in the header, and to give no mirrored labels.
constexpr std::array<std::pair<Request, int>, 10> mixed{{
    {{29, 4}, 1}, {{33, 6}, 2}, {{37, 8, 0.1}, 5}, {{41, 8}, 5}, {{45, 10}, 1},
    {{45, 12, 0.1}, 12}, {{61, 14}, 14}, {{81, 18}, 17}, {{109, 27}, 31}, {{125, 27}, 25}}};
// clang-format on

} // namespace

std::vector<Trial> ladder(Part part) {
    std::vector<Trial> trials;
    for (const auto& [rung, topic, control, sketch] : lessons()) {
        for (int turns = 0; turns < 4 && (part == Part::two || rung != "depth"); ++turns) {
            const std::string text = draw(sketch, turns);
            trials.push_back({rung, topic, control, turns, text, study(text, part)});
        }
    }
    for (const auto& [request, seed] : mixed) {
        const std::string text = generate(request, seed);
        trials.push_back({"mixed", "random", "", 0, text, study(text, part)});
    }
    return trials;
}

Trial stairs(int depth) {
    const std::string text = draw(flight(depth, false), 0);
    return {"depth", "stairs", "", 0, text, study(text, Part::two)};
}

} // namespace donut
