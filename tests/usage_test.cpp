// Typing at the binary: slips, help and a pasted maze.
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/shell.hpp"

using namespace donut::test;

namespace {

struct Typed {
    std::string words;
    std::string message;
};

const std::string commands_note = "a command goes first: route, draw, graph, why, generate";

std::string pointer_to_help(const std::string& words) {
    const std::vector<std::string> command =
        find_all(words, R"(^(route|draw|graph|why|generate)\b)");
    return "donut: note: see 'donut " + (command.empty() ? "" : command[0] + ' ') + "--help'\n";
}

/// Standard error goes to a file, so that the terminal's echo is not mixed into it.
Ran at_terminal(const std::string& words, const std::string& typed = "") {
    return shell("script -qec 'donut " + words + " >out 2>err' /dev/null >/dev/null; status=$?\n" +
                     "cat out; cat err >&2; exit $status",
                 typed);
}

} // namespace

TEST_CASE("a usage error names the word at fault, says what to type, and points at the help") {
    const Typed slip = GENERATE(values<Typed>({
        {"maze.txt -p", "-p needs 1 or 2"},
        {"maze.txt --part", "-p needs 1 or 2"},
        {"-p --json maze.txt", "-p needs 1 or 2"},
        {"-p maze.txt", "-p needs 1 or 2, not 'maze.txt'; write -p 1 or -p 2"},
        {"-p 3", "-p needs 1 or 2, not '3'; write -p 1 or -p 2"},
        {"-p 02", "-p needs 1 or 2, not '02'; write -p 1 or -p 2"},
        {"-p=2", "-p needs 1 or 2, not '=2'; write -p 2"},
        {"-part 2", "unknown option '-part'; write -p 1 or -p 2"},
        {"-part1", "unknown option '-part1'; write -p 1"},
        {"--part2", "unknown option '--part2'; write -p 2"},
        {"route --part-1", "unknown option '--part-1'; write -p 1"},
        {"-p1 -p2", "-p is given twice; write -p 1 or -p 2 once"},
        {"draw maze.txt --level", "--level needs a whole number"},
        {"why -p 2 --solver", "--solver needs a command"},
        {"why --solver -p 2 maze.txt", "--solver needs a command"},
        {"why -p 2 --solver cat --answer-after", "--answer-after needs some text"},
        {"--color", "--color needs auto, always or never"},

        {"--svg maze.txt", "--svg goes with 'donut draw'"},
        {"maze.txt --seed=3", "--seed goes with 'donut generate'"},
        {"route --stats", "--stats goes with 'donut'"},
        {"draw --json",
         "--json goes with 'donut' or 'donut route' or 'donut graph' or 'donut why'"},
        {"draw -o out.svg maze.txt",
         "unknown option '-o'; to save the output, add > and a file's name"},
        {"route -x a b", "unknown option '-x'"},
        {"why -p 2 --sovler cat --timeout 1", "unknown option '--sovler'; did you mean --solver?"},
        {"--jsno", "unknown option '--jsno'; did you mean --json?"},
        {"-P 2", "unknown option '-P'; did you mean -p?"},
        {"--JSON", "unknown option '--JSON'; did you mean --json?"},
        {"draw --lev 3", "unknown option '--lev'; did you mean --level?"},
        {"-json", "unknown option '-json'; did you mean --json?"},
        {"draw --level3", "unknown option '--level3'; did you mean --level 3?"},
        {"generate --s 5", "unknown option '--s'"},
        {"$'--x\\e[2J'", "unknown option '--x\\x1b[2J'"},

        {"draw --svg=out.svg", "--svg takes no value; write --svg without '=out.svg'"},
        {"--json=", "--json takes no value; write --json without '='"},
        {"--color= maze.txt", "--color needs auto, always or never after the '='"},
        {"--part= 1", "-p needs 1 or 2 after the '='"},
        {"generate --seed= 1", "--seed needs a whole number after the '='"},
        {"why -p 1 --solver=", "--solver needs a command after the '='"},
        {"why -p 1 --solver ''", "--solver needs a command, not ''"},
        {"--color sometimes", "--color needs auto, always or never, not 'sometimes'"},
        {"generate --loops .", "--loops needs a share from 0 to 1, not '.'"},
        {"generate --loops nan", "--loops needs a share from 0 to 1, not 'nan'"},
        {"generate --loops 1.5", "--loops needs a share from 0 to 1, not '1.5'"},
        {"generate --seed -1", "--seed needs a whole number, not '-1'"},
        {"generate --seed 0x10", "--seed needs a whole number, not '0x10'"},
        {"generate --size 9999999999", "9999999999 is too large for --size"},
        {"why -p 1 --solver cat --timeout 0",
         "--timeout needs a number of seconds above 0, not '0'"},
        {"why -p 1 --solver cat --timeout 1e999",
         "--timeout needs a number of seconds above 0, not '1e999'"},

        {"why 5 -p 1 --timeout 1", "--timeout needs --solver COMMAND"},
        {"generate --loops 0 --puzzle", "--puzzle does not go with --loops; leave one of them out"},
        {"generate --trap depth-cap --size 41",
         "--size does not go with --trap; leave one of them out"},
        {"draw -p 1 --level 0", "--level needs -p 2; part 1 has no levels"},

        {"route a b", "donut route takes one FILE, not 'a' and 'b'"},
        {"draw 2 maze.txt", "'2' is no file; for that part, write -p 2"},
        {"generate maze.txt", "donut generate takes only options, not 'maze.txt'; to save the "
                              "maze, add > and a file's name"},
        {"why", "why needs --solver COMMAND, or the answer that your solver gives"},
        {"why -p 2 maze.txt", "why needs --solver COMMAND, or the answer that your solver gives"},
        {"why 5 maze.txt", "why needs the part in question: add -p 1 or -p 2"},
        {"why maze.txt 5 -p 1", "the answer '5' goes before FILE"},
        {"why 5 a b -p 1", "donut why takes one FILE, not 'a' and 'b'"},
        {"why -5 -p 1", "ANSWER is a number of steps or 'none', not '-5'"},
        {"why 5 -p 1 --solver cat", "give --solver or the answer '5', not both"},
        {"why -p 1 --solver python3 day20.py maze.txt",
         "donut why takes one FILE, not 'day20.py' and 'maze.txt'; put a command of several words "
         "in quotes"},
    }));
    CAPTURE(slip.words);
    CHECK(shell("donut " + slip.words, example(1)) ==
          Ran{2, "", "donut: error: " + slip.message + '\n' + pointer_to_help(slip.words)});
}

TEST_CASE("a request that cannot be met says what can") {
    const Typed request = GENERATE(values<Typed>({
        {"help darw", "no command named 'darw'; they are route, draw, graph, why, generate"},
        {"draw --level 1", "the route never visits level 1; its deepest is 0"},
        {"generate --size 21", "a maze with 27 portals needs --size 29 or more"},
        {"generate --portals 675", "two letters can label at most 674 portals"},
    }));
    CHECK(shell("donut " + request.words, example(1)) ==
          Ran{2, "", "donut: error: " + request.message + '\n'});
}

TEST_CASE("an unknown trap gets the names of all") {
    CHECK_THAT(shell("donut generate --trap nope").err,
               StartsWith("donut: error: --trap needs one of free-jumps, two-step-jumps, ") &&
                   contains("other-part, not 'nope'\n"));
}

TEST_CASE("a command that comes too late is mentioned beside its option") {
    CHECK(shell("donut -p 2 draw --svg").err == "donut: error: --svg goes with 'donut draw'\n"
                                                "donut: note: " +
                                                    commands_note + '\n' + pointer_to_help(""));
}

TEST_CASE("a missing file gets a note only if it looks like a part or a command") {
    struct Missing {
        std::string words;
        std::string file;
        std::string note;
    };
    const Missing missing = GENERATE(values<Missing>({
        {"input", "input", ""},
        {"maze.txt input", "input", ""},
        {"in20 maze.txt", "in20", ""},
        {"route draw", "draw", ""},
        {"2 maze.txt", "2", "for that part alone, write -p 2"},
        {"maze.txt -2", "-2", "for that part alone, write -p 2"},
        {"part1 maze.txt", "part1", "for that part alone, write -p 1"},
        {"darw maze.txt", "darw", commands_note},
        {"genrate", "genrate", commands_note},
        {"-p 2 route maze.txt", "route", commands_note},
        {"maze.txt draw", "draw", commands_note},
        {"solve maze.txt", "solve", commands_note + "; to solve, give none"},
    }));
    const Ran ran = shell("donut " + missing.words, example(1));
    CHECK(ran.status == 2);
    CHECK(ran.err ==
          missing.file + ": error: cannot read the file: No such file or directory\n" +
              (missing.note.empty() ? "" : missing.file + ": note: " + missing.note + '\n'));
}

TEST_CASE("a value may be attached or apart") {
    const std::string flags = GENERATE("-p2", "--part=2", "- --part 2", "-p 2 --");
    CHECK(shell("donut " + flags, example(3)) == Ran{0, "396\n"});
}

TEST_CASE("a value or a file may look like an option without its value") {
    const std::string text = GENERATE("--steps=", "--only=");
    CHECK(shell("donut why -p 1 --answer-after " + text + " --solver 'echo " + text +
                " $(donut -p 1)' >/dev/null") == Ran{0});
    CHECK(shell("cp maze.txt ./--color=; donut -p 1 -- --color= --color=", example(1)) ==
          Ran{0, "--color=: 23\n--color=: 23\n"});
}

TEST_CASE("numbers are decimal, and of two values the last counts") {
    CHECK(shell("donut generate --seed 3 --seed 010") == shell("donut generate --seed 10"));
}

TEST_CASE("help fits 80 by 30, starts with the command's own options, and ends with examples") {
    const std::string command = GENERATE("", "route", "draw", "graph", "why", "generate");
    const Ran help = shell("donut " + command + " --help");
    CHECK(shell("donut help " + command) == help);
    CHECK(split_lines(help.out).size() <= 30);
    CHECK_THAT(help.out, !has_match(".{81}") && !has_match("Needs:|Excludes:|REQUIRED|docs/"));
    CHECK(find_all(help.out, R"(\n +(-[-a-z]+))").at(0) ==
          (command == "generate" ? "--seed" : "-p"));
    CHECK_THAT(help.out, has_match(R"(\n\nExamples:\n(  (cat|donut) .*\n)+$)"));
}

TEST_CASE("the help of why has its two forms, and wraps a long row under itself") {
    CHECK_THAT(
        shell("donut help why").out,
        contains("Usage: donut why --solver COMMAND -p 1|2 [OPTIONS] [FILE]\n"
                 "       donut why ANSWER -p 1|2 [--json] [FILE]\n") &&
            contains(
                "      --in-place           for a solver that reads a fixed file: put each maze\n"
                "                           at FILE's path, and restore FILE afterwards\n"));
}

TEST_CASE("help wins over any other word") {
    const std::string words = GENERATE("help", "help help", "--help --bogus", "-hp2", "-p 3 -h");
    CHECK(shell("donut " + words) == shell("donut --help"));
}

TEST_CASE("each command gives the version") {
    CHECK_THAT(shell("donut --version").out, has_match(R"(^donut \d+\.\d+\.\d+\n$)"));
    CHECK(shell("donut why --version") == shell("donut --version"));
}

TEST_CASE("a maze can be pasted at a terminal") {
    const std::string prompt = "Paste the maze, then press Enter and Ctrl-D.\n";
    CHECK(at_terminal("-", example(3) + '\x04') == Ran{0, "Part 1: 77\nPart 2: 396\n", prompt});
    CHECK(at_terminal("-p 2 -", example(3) + "\n\x04") == Ran{0, "396\n", prompt});
}

TEST_CASE("with no file at a terminal, donut does not wait, and says how to paste") {
    const Typed bare =
        GENERATE(values<Typed>({{"", "donut -"}, {"draw -p 2", "donut draw -p 2 -"}}));
    CHECK(at_terminal(bare.words) ==
          Ran{2, "",
              "donut: error: name a file, pipe a maze in, or run '" + bare.message +
                  "' to paste one\n" + pointer_to_help(bare.words)});
}
