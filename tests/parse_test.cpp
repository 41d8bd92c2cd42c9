// Mazes as people save them.
#include "donut/solver/parse/classify.hpp"
#include "donut/solver/parse/parse.hpp"
#include "donut/solver/search/excursions.hpp"
#include "donut/solver/search/solve.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/naive.hpp"

using namespace donut;
using namespace donut::test;

namespace {

/// The note on a text that must hold the same maze as `clean`.
std::string note_on_same_maze(const std::string& text, const std::string& clean = example(3)) {
    CAPTURE(text);
    const Parsed parsed = parse(text);
    CHECK(parsed.maze.open.words == parse(clean).maze.open.words);
    CHECK(graph_of(text).walks == graph_of(clean).walks);
    return parsed.note ? parsed.note->message : "";
}

std::string without_first_indent(const std::string& text) {
    return text.substr(text.find_first_not_of(" \t"));
}

std::string indented(const std::string& text, const std::string& indent) {
    return indent + replaced(text, "\n", "\n" + indent);
}

} // namespace

TEST_CASE("the vector code agrees with its portable twin on every byte in every place") {
    std::array<char, Chunk::extent> chunk{};
    for (std::size_t first = 0; first < 256; ++first) {
        for (std::size_t i = 0; i < chunk.size(); ++i) {
            chunk[i] = static_cast<char>(first + i);
        }
        REQUIRE(classify(chunk) == classify_portable(chunk));
    }
    chunk.fill('#');
    chunk[1] = '.';
    chunk[63] = ' ';
    CHECK(classify(chunk) ==
          Classes{.open = 2, .walls = ~Word{2} << 1U >> 1U, .spaces = Word{1} << 63U});
}

TEST_CASE("a port has a label, a side and a place in the file") {
    const Maze maze = parse("title\n\n" + indented(example(1), "\t")).maze;
    REQUIRE(maze.portals() == 3);
    const Port& port = maze.ports[first_portal_port];
    CHECK(port.label.text() == "BC");
    CHECK(port.side == Side::inner);
    CHECK(port.place.line == 9);
    CHECK(port.place.column == 11);
    CHECK(maze.ports[twin(first_portal_port)].side == Side::outer);
}

TEST_CASE("mirrored labels are different portals") {
    CHECK(parse(comb({{"AACO", "OC"}, {"OCZZ", "CO"}})).maze.portals() == 2);
}

TEST_CASE("spacing, line ends and case change nothing, and need no note") {
    const std::string clean = example(3);
    std::string lower = clean;
    std::ranges::transform(lower, lower.begin(), [](char c) { return std::tolower(c); });
    for (const std::string& text :
         {clean, lower, replaced(clean, "\n", "\r\n"), replaced(clean, "  \n", "\r\n"),
          "\uFEFF" + clean, clean.substr(0, clean.size() - 1),
          with_matches_replaced(clean, " +\n", "\n"), replaced(clean, "\n", " \t \n"),
          "\n \n" + clean + "\n\n", indented(clean, "    "), indented(clean, "\t"),
          replaced(clean, " ", "\u00A0"), replaced(clean, "  ", " \u202F")}) {
        CHECK(note_on_same_maze(text).empty());
    }
}

TEST_CASE("text around the maze is skipped, with one note") {
    for (const std::string title :
         {"--- Day 20: Donut Maze ---", "# Donut Maze", "### Day 20...", "77", "Part 1: 77.",
          "##########", "...", "Part 1 ........ 23", "Part 1 ........................ 23",
          "# Part 1 ........................ 23", "Día 20", "my input"}) {
        CHECK(note_on_same_maze(title + "\n" + example(3)) == "skipped line 1 above the maze");
        CHECK(note_on_same_maze(example(3) + title) == "skipped line 38 below the maze");
    }
    CHECK(note_on_same_maze("# Input\n\n```\n" + without_first_indent(example(3)) + "```\n") ==
          "skipped lines 1-3 above the maze; restored the indent of line 4; skipped line 41 below "
          "the maze");
}

TEST_CASE("text is skipped where it touches a rim without labels") {
    const std::string maze = "  #####\nAA.....ZZ\n  #####\n";
    CHECK(note_on_same_maze("# Donut Maze\n" + maze + "That is all.\n", maze) ==
          "skipped line 1 above the maze; skipped line 5 below the maze");
    CHECK(note_on_same_maze(without_first_indent(maze), maze) == "restored the indent of line 1");
}

TEST_CASE("a first line gets back the indent of the line under it") {
    CHECK(note_on_same_maze(without_first_indent(example(3))) == "restored the indent of line 1");
    CHECK(note_on_same_maze(without_first_indent(indented(example(3), "\t"))) ==
          "restored the indent of line 1");
}

TEST_CASE("a damaged maze gets a located error, or the naive solver's answer") {
    Dice dice(3);
    const std::string bytes = "#. Aq@\t\r\n\xff";
    int answered = 0;
    for (int round = 0; round < 6000; ++round) {
        const std::string clean = round % 2 == 0 ? random_rubble(dice) : random_comb(dice);
        std::string text = clean;
        const auto at = static_cast<std::size_t>(dice.roll(0, static_cast<int>(text.size()) - 1));
        const auto removed =
            std::array<std::size_t, 5>{0, 1, 1, text.find('\n') + 1, text.size()}[dice.roll(0, 4)];
        text.replace(at, removed, dice.roll(0, 1), bytes[dice.roll(0, 9)]);
        CAPTURE(text);
        try {
            const Parsed parsed = parse(text);
            const PortalGraph graph = graph_of(text);
            // The naive solver neither skips text nor restores an indent; one byte does not make a
            // different maze that way, so the undamaged one is the reference.
            const Naive naive(parsed.note ? clean : text);
            REQUIRE(solve(find_chains(graph), Part::one).steps == naive.solve(Part::one));
            REQUIRE((parsed.part2_error ||
                     solve_by_excursions(graph, Detail::steps).steps == naive.solve(Part::two)));
            ++answered;
        } catch (const InputError& refusal) {
            const std::string& message = refusal.error.message;
            REQUIRE((refusal.error.place || message.ends_with("is missing") ||
                     message.starts_with("the input is empty")));
        }
    }
    CHECK(answered > 1000);
}

TEST_CASE("titles and fences are forgiven beside an open rim too") {
    const std::string maze = "  ....\nAA.##.ZZ\n  ....\n";
    for (const std::string text :
         {"# Day 20\n", "My maze.\n\n", "# Input\n```text\n", "Part 1: 5\nPart 2: 5\n",
          "Advent of Code 2019\nDay 20\n", "AOC 2019\nDAY 20\n", "Part 1 ........ 23\n",
          "See a.txt. Or b.txt.\n"}) {
        CHECK_THAT(note_on_same_maze(text + maze, maze), EndsWith("above the maze"));
        CHECK_THAT(note_on_same_maze(maze + text, maze), EndsWith("below the maze"));
    }
}

TEST_CASE("lower-case labels that touch are not skipped for the text beside them") {
    const std::string rows = "AA......ZZ\n  ######\n";
    for (const std::string& text :
         {"  bdffdb (see above)\n  ceggec (see above)\n" + rows,
          "//   bdffdb\n//   ceggec\n" + rows, "  bdffdbnote\n  ceggec\n" + rows,
          std::string(
              "  bdf (top)\n  ceg (top)\nAA...\n  ###\n  ...ZZ\n  bdf (end)\n  ceg (end)\n")}) {
        CAPTURE(text);
        CHECK_THROWS_AS(parse(text), InputError);
    }
}

TEST_CASE("text on a maze's lines, or a second maze, gives the same answer or a refusal") {
    Dice dice(7);
    const std::vector<std::string> texts{"",
                                         "",
                                         R"(maze = """)",
                                         R"(""") == 4)",
                                         "**",
                                         "my input: ",
                                         "  // the exit",
                                         " <- start",
                                         ", expected 4",
                                         "> ",
                                         "# ",
                                         "see maze.txt: ",
                                         "r#\"",
                                         "x",
                                         "12 "};
    const auto any_text = [&] { return texts[dice.roll(0, static_cast<int>(texts.size()) - 1)]; };
    std::array<int, 2> outcomes{};
    for (int round = 0; round < 20000; ++round) {
        const std::string clean = random_patch(dice);
        std::vector<std::string> lines = split_lines(clean);
        if (round % 4 == 0) {
            // Beside or below, and near or far.
            const int column =
                dice.roll(0, 1) == 0 ? 0 : static_cast<int>(lines[0].size()) + dice.roll(0, 3);
            int y =
                column == 0 ? static_cast<int>(lines.size()) + dice.roll(0, 3) : dice.roll(0, 9);
            for (const std::string& line : split_lines(random_patch(dice))) {
                lines.resize(std::max<std::size_t>(lines.size(), y + 1));
                lines[y].resize(column, ' ');
                lines[y++] += line;
            }
        }
        for (int left = round % 4; left > 0; --left) {
            std::string& line = lines[dice.roll(0, static_cast<int>(lines.size()) - 1)];
            line.insert(0, any_text());
            line += any_text();
        }
        const std::string text = join_lines(lines);
        CAPTURE(clean, text);
        try {
            const PortalGraph graph = graph_of(text);
            REQUIRE(solve(find_chains(graph), Part::one).steps == Naive(clean).solve(Part::one));
            ++outcomes[0];
        } catch (const InputError& refusal) {
            REQUIRE((refusal.error.place || refusal.error.message.ends_with("is missing")));
            ++outcomes[1];
        }
    }
    CHECK(std::ranges::min(outcomes) > 1000);
}

TEST_CASE("a row that text has lengthened, or labels whose indent it has replaced, are refused") {
    CHECK_THROWS_AS(parse("my input: ......\n.#.\n.#.\nA Z\nA Z\n"), InputError);
    CHECK_THROWS_AS(parse("note B   B\nnote C   C\n   AA.###.ZZ\n     .###.\n     .....\n"),
                    InputError);
    CHECK_THROWS_AS(parse("my input:   ......\nAA.#.ZZ\n  .#.\n  ...\n"), InputError);
    CHECK_THROWS_AS(parse("     B   B\nnote C   C\n   AA.###.ZZ\n     .###.\n     .....\n"),
                    InputError);
}
