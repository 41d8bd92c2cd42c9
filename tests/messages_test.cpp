// Whole messages for bad input.
#include "donut/output/messages.hpp"
#include "donut/solver/parse/parse.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/shell.hpp"

using namespace donut;
using namespace donut::test;
using namespace std::string_literals;

namespace {

const std::string small = "   A\n"
                          "   A\n"
                          "  #.####\n"
                          "BC.....#\n"
                          "  #.  .#\n"
                          "  #.BC.#\n"
                          "  #.  .#\n"
                          "  #....#\n"
                          "  ####.#\n"
                          "      Z\n"
                          "      Z\n";

const std::string plain = "   A\n   A\n  #.###\n  #...#\n  ###.#\n     Z\n     Z\n";

std::string message(const std::string& text, const std::string& name = "m") {
    try {
        const Parsed parsed = parse(text);
        return parsed.part2_error ? error_message(name, *parsed.part2_error, {}) : "accepted";
    } catch (const InputError& refusal) {
        return error_message(name, refusal, {});
    }
}

/// The whole of a message with a place and no notes.
std::string error(int line, int column, const std::string& text, const std::string& quoted,
                  const std::string& caret) {
    const std::string number = std::to_string(line);
    return "m:" + number + ':' + std::to_string(column) + ": error: " + text + '\n' +
           std::string(5 - number.size(), ' ') + number + " | " + quoted + "\n      | " + caret +
           '\n';
}

const std::string no_label =
    " belongs to no label: a label is two letters in line with an open tile of the maze";
const std::string stray_at = "stray character '@'; a maze holds only '#', '.', spaces and letters";

} // namespace

TEST_CASE("a mistyped label is shown with its likely twin") {
    CHECK(message(replaced(example(3), "CJ......#", "ZY......#"), "maze.txt") ==
          "maze.txt:16:1: error: portal ZY has only one end\n"
          "   16 | ZY......#                           #.....#\n"
          "      | ^~\n"
          "maze.txt:24:10: note: CJ has only one end too; is one of them a typo?\n");
}

TEST_CASE("a file without a maze is refused") {
    CHECK(message(" \r\n\n") == "m: error: the input is empty; expected a maze\n");
    CHECK(
        message("\n Please log in.\n") ==
        error(2, 2, "no maze in this text; expected rows of '#' and '.'", " Please log in.", " ^"));
}

TEST_CASE("a maze has one AA, one ZZ, and two ends to each portal") {
    CHECK(message(replaced(plain, "A", " ")) ==
          "m: error: the maze has no start: label AA is missing\n");
    CHECK(message(replaced(plain, "Z", "Y")) ==
          error(6, 6, "the maze has no goal: label ZZ is missing; is YY a typo for it?", "     Y",
                "     ^"));
    CHECK(message(replaced(plain, "Z", "A")) ==
          error(6, 6, "a second AA; a maze has only one", "     A", "     ^") +
              "m:1:4: note: the first is here\n");
    CHECK(message(small) ==
          error(6, 5, "portal BC has a third end", "  #.BC.#", "    ^~") +
              "m:4:1: note: its first end is here\nm:6:5: note: its second end is here\n");
}

TEST_CASE("a portal with both ends on one rim rules out part 2") {
    CHECK(message(replaced(plain, "  #...#", "BC.....BC")) ==
          error(4, 1, "both ends of portal BC are on the outer rim; part 2 needs one on each",
                "BC.....BC", "^~") +
              "m:4:8: note: its other end is here\n");
}

TEST_CASE("a stray letter or character is pointed at") {
    CHECK(message(replaced(plain, "#...#", "#.o.#")) ==
          error(4, 5, "letter o" + no_label, "  #.o.#", "    ^"));
    CHECK(message("   B\n" + plain) == error(1, 4, "letter B" + no_label, "   B", "   ^"));
    CHECK(message(replaced(plain, "#...#", "@...#")) == error(4, 3, stray_at, "  @...#", "  ^"));
}

TEST_CASE("columns count characters: a tab is one, and a byte order mark is none") {
    CHECK(message("\uFEFF\t\u00A0AA.@..........ZZ") ==
          error(1, 6, stray_at, "\\t AA.@..........ZZ", "      ^"));
}

TEST_CASE("a long line is cut around the caret") {
    const std::string wall(200, '#');
    CHECK(message(wall + '@' + wall) ==
          error(1, 201, stray_at, "…" + wall.substr(0, 48) + '@' + wall.substr(0, 48) + "…",
                std::string(49, ' ') + '^'));
}

TEST_CASE("control and invalid bytes are escaped, in the file and in its name") {
    CHECK(message(replaced(plain, "#...#", "#.\x1b\xff#")) ==
          error(4, 5, "stray byte \\x1b; a maze must be saved as plain UTF-8 text",
                "  #.\\x1b\\xff#", "    ^~~~"));
    CHECK(message("", "é\x1b[2J\n\xff\u202E\u202C") ==
          "é\\x1b[2J\\n\\xff\\u202e\\u202c: error: the input is empty; expected a maze\n");
}

TEST_CASE("a row that breaks the outline is blamed, even the first") {
    CHECK(message(replaced(plain, "#.###", "#.####")) ==
          error(3, 8, "this row breaks the maze's outline: it ends 1 column too far right",
                "  #.####", "       ^"));
    CHECK(message(replaced(plain, "  #...#", " ##...#")) ==
          error(4, 2, "this row breaks the maze's outline: it starts 1 column too far left",
                " ##...#", " ^"));
    CHECK(message(replaced(plain, "###.#", "# #.#")) ==
          error(5, 4, "the maze's bottom edge must be all '#' and '.'", "  # #.#", "   ^"));
}

TEST_CASE("a file cut short is called so, wherever the cut is") {
    const auto cut = [](const std::string& where) {
        return "the file is cut short: it ends " + where + "; copy the whole maze again";
    };
    CHECK(message(plain.substr(0, 30)) ==
          error(5, 5, cut("before the maze's bottom edge is complete"), "  ##", "    ^"));
    CHECK(message(plain.substr(0, 34)) ==
          "m: error: the maze has no goal: label ZZ is missing\n"
          "m:5:6: note: the file ends with no label under this open tile; is it cut short?\n");
    CHECK(message(plain.substr(0, 41)) ==
          error(6, 7, cut("in the middle of the labels under the maze"), "     Z", "      ^"));
}

TEST_CASE("two mazes in one file are refused") {
    CHECK(message(plain + plain) ==
          error(10, 3, "a second maze starts here; put each maze in a file of its own", "  #.###",
                "  ^") +
              "m:3:3: note: the first starts here\n");
}

TEST_CASE("damage to the whole file is named, with its cure") {
    CHECK(message("\xff\xfe#\0.\0"s) ==
          error(1, 4, "stray byte \\x00; a maze must be saved as plain UTF-8 text",
                R"(\xff\xfe#\x00.\x00)", "         ^~~~"));
    CHECK(message("AA...ZZ\r  ###\r") ==
          error(1, 8,
                "a carriage return without a line feed; save the maze with LF or CRLF line ends",
                "AA...ZZ\\r  ###", "       ^~"));
    CHECK(message(replaced(plain, "     Z", "\tZ")) ==
          error(6, 1, "a tab in the maze hides where its columns are; replace tabs with spaces",
                "\\tZ", "^~"));
    CHECK(message(replaced(plain, "\n", "\n\n")) ==
          error(6, 1, "a blank line splits the maze; remove the blank lines between its rows", "",
                "^"));
    CHECK(message(replaced(plain, " ", "")) ==
          error(1, 1,
                "every line has lost its indent, so save the maze again without trimming spaces",
                "A", "^"));
    CHECK_THAT(
        message(with_matches_replaced(example(1), " +", " ")),
        contains("; runs of spaces have been collapsed, so copy the maze again as plain text"));
    CHECK_THAT(message(replaced(plain, "A\n  #", "A\n\n  #")),
               contains("; remove the blank line among the labels"));
}

TEST_CASE("a binary file is not taken for a broken maze") {
    CHECK(
        message("\0\n#.\n\n.#.#\n"s) ==
        error(1, 1, "stray byte \\x00; a maze must be saved as plain UTF-8 text", "\\x00", "^~~~"));
}

TEST_CASE("a tab in a restored indent is blamed on the line that has it") {
    CHECK(message("#.#\n \t#.#\n  #.#\n") ==
          error(2, 2, "a tab in the maze hides where its columns are; replace tabs with spaces",
                " \\t#.#", " ^~") +
              "m: note: restored the indent of line 1\n");
}

TEST_CASE("a maze with its quotes on is called so") {
    const std::string cure =
        "this looks like a string in source code; save the maze alone, without quotes or escapes";
    CHECK_THAT(message("maze = `" + plain + '`'),
               StartsWith(error(1, 8, cure, "maze = `   A", "       ^")));
    for (const std::string& text :
         {'"' + replaced(plain, "\n", "\",\n\""), replaced(plain, "\n", "\\n"),
          plain.substr(0, plain.size() - 1) + "\"#;", "solve('AA...ZZ')"s}) {
        CHECK_THAT(message(text), contains(cure));
    }
    CHECK_THAT(message(replaced(plain, "#...#", "#...# it's \"here\"")), !contains(cure));
}

TEST_CASE("shifted lines of labels are called so") {
    CHECK(message(replaced(plain, "Z", "  Z")) ==
          error(6, 8, "these two lines of labels are shifted 2 columns too far right", "       Z",
                "       ^"));
    CHECK(message(replaced(plain, "Z\n     Z", "Z\n    Z")) ==
          error(7, 5, "this line of labels is shifted 1 column too far left", "    Z", "    ^"));
}

TEST_CASE("without evidence for a cause, none is given") {
    CHECK(message("AA...x..ZZ") ==
          error(1, 6, "the maze's top edge must be all '#' and '.'", "AA...x..ZZ", "     ^"));
    for (const char* text : {"A....ZZ", "AA#....ZZ", "AA....", " AA.#\n  #.ZZ\n",
                             "#####\nAA..ZZ\n#####\n", "  ####\nAA....ZZ\n  ##\n",
                             "###A###\n###A###\n  #.#\n###Z###\n###Z###\n", "AA..ZZ\n\nAA..ZZ\n"}) {
        CAPTURE(text, message(text));
        CHECK_THAT(message(text), contains("error"));
        CHECK_THAT(message(text), !has_match("indent|collapsed|cut short|shifted|source|remove"));
    }
}

TEST_CASE("lost indents are blamed on a line that lost its own, though the last two kept theirs") {
    const std::string maze =
        GENERATE(as<std::string>{}, example(1), example(3),
                 std::string("  #####\nAA....#\n  ###.#\n  ###.#\n     Z\n     Z\n"));
    std::vector<std::string> lines = split_lines(maze);
    for (std::string& line : std::span(lines).first(lines.size() - 2)) {
        line.erase(0, line.find_first_not_of(' '));
    }
    CAPTURE(message(join_lines(lines)));
    CHECK_THAT(message(join_lines(lines)),
               has_match("^m:[13]:1: error: nearly every line has lost its indent"));
}

TEST_CASE("a stray character in a maze of one short row is the fault") {
    CHECK_THAT(message("AA...+...ZZ"), StartsWith("m:1:6: error: stray character '+'"));
    CHECK_THAT(message("Day 20\nAA.1.ZZ"), StartsWith("m:2:4: error: stray character '1'"));
    CHECK_THAT(message("Start at AA. Then, walk"), contains("no maze in this text"));
}

TEST_CASE("a tile that guards each line's trailing spaces is blamed, and not an intact row") {
    const std::string advice =
        "' after the line's trailing spaces is no part of the maze; remove it from each line";
    const auto guarded = [](const std::string& text, char guard, Span lines) {
        std::vector<std::string> rows = split_lines(text);
        for (int y = lines.first; y <= lines.last; ++y) {
            rows[y].resize(9, ' ');
            rows[y] += guard;
        }
        return join_lines(rows);
    };
    CHECK(message(guarded(plain, '.', {0, 6})) ==
          error(1, 10, "this '." + advice, "   A     .", "         ^"));
    CHECK(message(guarded(plain, '#', {0, 1})) ==
          error(1, 10, "this '#" + advice, "   A     #", "         ^"));
    CHECK(message(guarded(plain, '#', {5, 6})) ==
          error(6, 10, "this '#" + advice, "     Z   #", "         ^"));
    CHECK_THAT(message(guarded(plain, '.', {2, 4})), StartsWith("m:3:10: error: this '." + advice));
}

TEST_CASE("a cause is named just where the text shows it") {
    struct Fault {
        std::string text;
        std::string message;
    };
    const std::string ring = "    A\n    A\n  ##.####\n  #.....#\n  #.# #.#\n  #.# #.#";
    const std::string breaks = "this row breaks the maze's outline: it ";
    const std::string no_goal = "the maze has no goal: label ZZ is missing";
    const Fault fault = GENERATE_COPY(values<Fault>({
        {"#######\n#.# #\n#######\n", breaks + "ends 2 columns too far left"},
        {"#######\n#.# #\n#.# #\n#.  ..#\n#######\n", breaks + "ends 2 columns too far left"},
        {"A\nA\n#.###", "these two lines of labels are shifted 1 column too far left"},
        {replaced(plain, "  #...#\n  ###.#\n     Z", "#...#\n###.#\nZ"),
         breaks + "starts 2 columns too far right"},
        {"A\nA\n#.###\n  #...#\n  ###.#\nZ\nZ\n", breaks + "starts 2 columns too far left"},
        {"A\nA\n#.###\n  #..", breaks + "starts 2 columns too far right"},
        {R"(A\nA\n#.###\n#...#\n###.#\nZ\nZ\n)",
         "this looks like a string in source code; save the maze alone, without quotes or escapes"},
        {"   A\r   A\r ",
         "a carriage return without a line feed; save the maze with LF or CRLF line ends"},
        {"v1.2 .", "no maze in this text; expected rows of '#' and '.'"},
        {replaced(plain, "  #...#", "more\n  #...#"), "this line splits the maze; remove it"},
        {replaced(plain, "  #...#", "\n #...#"),
         "a second maze starts here; put each maze in a file of its own / the first starts here"},
        {plain.substr(0, plain.size() - 1) + '#', "stray '#' outside the maze's outline"},
        {ring, "the file is cut short: it ends before the maze's bottom edge is complete; copy the "
               "whole maze again"},
        {ring + "\n   Z\n   Z\n", "the maze's bottom edge must be all '#' and '.'"},
        {"AA. .ZZ\n", "the maze's top edge must be all '#' and '.'"},
        {"   A\n   A\n  #.###\n  #...#\n  #.#.#\n   B Z\n   B",
         "the file is cut short: it ends in the middle of the labels under the maze; copy the "
         "whole maze again"},
        {plain.substr(0, 41) + "    Z", "this line of labels is shifted 1 column too far left"},
        {"   A\n   A\n  #.####\n  #.#..#\n", no_goal},
        {"  #####\nAA....#\n  #.#.#", no_goal},
    }));
    CAPTURE(fault.text);
    std::string said;
    for (const std::string& sentence : find_all(message(fault.text), "(?:error|note): (.*)")) {
        said += (said.empty() ? "" : " / ") + sentence;
    }
    CHECK(said == fault.message);
}
