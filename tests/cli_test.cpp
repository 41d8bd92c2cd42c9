// The binary from outside: answers, statuses, usage and limits.
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/shell.hpp"

using namespace donut::test;

namespace {

std::string refusal(const std::string& command) {
    const Ran ran = shell(command, example(1));
    CHECK(ran.status == 2);
    CHECK(ran.out.empty());
    return ran.err.substr(0, ran.err.find('\n'));
}

} // namespace

TEST_CASE("a clean maze gives its answers and nothing else") {
    CHECK(shell("donut maze.txt", example(3)) == Ran{0, "Part 1: 77\nPart 2: 396\n"});
    CHECK(shell("cat | donut --part 2 -", example(3)) == Ran{0, "396\n"});
    CHECK(shell("donut", example(2)) == Ran{1, "Part 1: 58\nPart 2: no route\n"});
    CHECK(shell("donut -p 1 --json", example(2)) == Ran{0, "{\"file\":\"-\",\"part1\":58}\n"});
}

TEST_CASE("a flag's value may be attached or apart") {
    for (const std::string flags : {"-p2", "--part=2", "- --part 2"}) {
        CHECK(shell("donut " + flags, example(3)) == Ran{0, "396\n"});
    }
}

TEST_CASE("a bad file does not stop the others, and the worst status wins") {
    CHECK(shell("donut -p 2 gone.txt maze.txt", example(2)) ==
          Ran{2, "maze.txt: no route\n",
              "gone.txt: error: cannot read the file: No such file or directory\n"});
}

TEST_CASE("a missing file that may be meant as a part or a command gets a note on that") {
    for (const std::string word : {"2", "-2", "part2"}) {
        for (const std::string& words : {word + " maze.txt", "maze.txt " + word}) {
            const Ran ran = shell("donut " + words, example(1));
            CHECK(ran.status == 2);
            CHECK(ran.err.ends_with("note: for that part alone, write -p 2\n"));
        }
    }
    CHECK(!contains(shell("donut route gone").err, "command"));
    const Ran ran = shell("donut route1 maze.txt -p 1", example(1));
    CHECK(ran.out == "maze.txt: 23\n");
    CHECK(ran.err.ends_with("is one of route, draw, graph, why, generate\n"));
}

TEST_CASE("skipped text gets one note") {
    CHECK(shell("donut -p 1", "Day 20\n" + example(1)) ==
          Ran{0, "23\n", "<stdin>: note: skipped line 1 above the maze\n"});
}

TEST_CASE("JSON gives the error beside any part that was answered") {
    CHECK(
        shell("donut --json").out ==
        R"({"file":"-","error":{"message":"the input is empty; expected a maze","line":null,"column":null}})"
        "\n");
    const std::string one_rim = "AA...ZZ\nBC...BC\n";
    CHECK(
        shell("donut --json", one_rim).out ==
        R"({"file":"-","part1":2,"error":{"message":"both ends of portal BC are on the outer rim; part 2 needs one on each","line":2,"column":1}})"
        "\n");
    CHECK(shell("donut -p 1", one_rim) == Ran{0, "2\n"});
}

TEST_CASE("statistics go to standard error") {
    const Ran ran = shell("donut --stats", example(1));
    CHECK(ran.out == "Part 1: 23\nPart 2: 26\n");
    CHECK(ran.err.starts_with("<stdin>:\n  size      17 x 15 tiles\n  portals   3\n  edges     8 "
                              "walks, 3 jumps\n  states"));
    CHECK(contains(ran.err, "contract"));
}

TEST_CASE("any name can be a file's") {
    CHECK(shell("for f in route '[a,b]' -x; do cp maze.txt ./$f; done; donut -p 1 ./route '[a,b]' "
                "-- route -x",
                example(1)) == Ran{0, "./route: 23\n[a,b]: 23\nroute: 23\n-x: 23\n"});
    CHECK(shell("cp maze.txt '[a,b]'; donut -p 1 '[a,b]'", example(1)) == Ran{0, "23\n"});
    CHECK(shell(R"(f=$'\e\xff'; cp maze.txt $f; donut -p 1 --json $f; donut -p 1 $f -)", example(1))
              .out == "{\"file\":\"\\u001b\\ufffd\",\"part1\":23}\n\\x1b\\xff: 23\n<stdin>: 23\n");
}

TEST_CASE("bad usage is refused, and the message names what is wrong") {
    for (const auto& [words, named] : std::vector<std::pair<std::string, std::string>>{
             {"help darw", "no command named 'darw'; they are route, draw,"},
             {"--jsno", "--jsno"},
             {"maze.txt --svg", "--svg"},
             {"--json=banana", "--json"},
             {"draw --json", "--json"},
             {"why -p 2 maze.txt", "why needs --solver, or the answer that your solver gives"},
             {"generate --loops 0 --puzzle", "--loops excludes --puzzle"},
             {"generate --trap depth-cap --size 41", "--size excludes --trap"},
             {"generate --trap nope", "free-jumps,two-step-jumps"},
             {"generate maze.txt", "maze.txt"},
             {"-p 3", "{1,2}"},
             {"-p 02", "{1,2}"},
             {"-p", "--part"},
             {"-p1 -p2", "give it once"},
             {"route a b", "not expected: b"},
             {"draw -p 1 --level 0", "--level needs -p 2"},
             {"draw --level 1", "the route never visits level 1; its deepest is 0"},
             {"why 5", "--part is required"},
             {"why -5 -p 1", "ANSWER is a number of steps or 'none', not '-5'"},
             {"why 5 -p 1 --solver cat", "one FILE and no ANSWER"},
             {"why maze.txt maze.txt -p 1 --solver cat", "one FILE and no ANSWER"},
             {"why 5 -p 1 --timeout 1", "--timeout requires --solver"},
             {"why -p 1 --solver cat --timeout 0", "give a number of seconds above 0, not '0'"},
             {"why -p 1 --solver cat --timeout 1e999", "give a number of seconds above 0"},
             {"generate --loops nan", "give a share from 0 to 1, not 'nan'"},
             {"generate --seed -1", "give a whole number from 0 to 18446744073709551615"},
             {"generate --seed 0x10", "give a whole number"},
             {"generate --size 21", "a maze with 27 portals needs --size 29 or more"},
             {"generate --portals 675", "two letters can label at most 674 portals"}}) {
        const std::string message = refusal("donut " + words);
        CAPTURE(words, message);
        CHECK(message.starts_with("donut: error: "));
        CHECK(contains(message, named));
    }
}

TEST_CASE("a usage error lists what the command takes") {
    CHECK(shell("donut route --svg")
              .err.ends_with("donut: note: donut route takes --help, --version, --color WHEN, "
                             "FILE, --part 1|2, --json; "
                             "see 'donut route --help'\n"));
}

TEST_CASE("numbers are decimal, and of two values the last counts") {
    CHECK(shell("donut generate --seed 3 --seed 010") == shell("donut generate --seed 10"));
}

TEST_CASE("help has examples, and wins over any other word") {
    const Ran help = shell("donut --help");
    CHECK(contains(help.out, "Examples:"));
    for (const std::string words : {"help", "help help", "--help --bogus", "-hp2"}) {
        CHECK(shell("donut " + words) == help);
    }
    CHECK(shell("donut help why") == shell("donut why --help"));
    CHECK(!contains(shell("donut help why").out, "docs/"));
    CHECK(shell("donut --version").out.starts_with("donut 1."));
}

TEST_CASE("a terminal gets colour, and a usage line instead of a wait") {
    const Ran ran = shell("script -qec donut /dev/null");
    CHECK(ran.status == 2);
    CHECK(contains(ran.out, "name a file"));
    CHECK(contains(ran.out, "\x1b[1;31merror:"));
    CHECK(!contains(shell("NO_COLOR=1 script -qec donut /dev/null").out, "\x1b"));
    CHECK(!contains(shell("script -qec 'donut --color never' /dev/null").out, "\x1b"));
    for (const std::string wrong :
         {"--rout --color never", "-p 3 --color=never", "--json=x --color never"}) {
        CHECK(!contains(shell("script -qec 'donut " + wrong + "' /dev/null").out, "\x1b"));
    }
    CHECK(contains(shell("NO_COLOR=1 donut --color always").err, "\x1b["));
}

TEST_CASE("a failed write is an error") {
    for (const std::string command :
         {"donut", "donut --stats 2>/dev/null", "donut generate --seed 1"}) {
        CHECK(shell(command + " >/dev/full", example(1)).status == 2);
    }
}

TEST_CASE("a failed write is reported by its own cause, not a later one") {
    CHECK(shell("donut maze.txt gone gone >/dev/full", example(1))
              .err.ends_with("cannot write the output: No space left on device\n"));
}

TEST_CASE("a pipe that is left non-blocking is waited for") {
    // dd sets the flag on the pipe that it shares with donut.
    CHECK(shell("{ dd oflag=nonblock count=0 status=none; donut generate --seed 1 --size 501; } |"
                "{ sleep 0.3; cat; } | { dd iflag=nonblock count=0 status=none; donut -p 1; }") ==
          shell("donut generate --seed 1 --size 501 | donut -p 1"));
}

TEST_CASE("a wait on such a pipe outlasts a pause") {
    const Ran ran =
        shell(R"sh(set -m; mkfifo pipe; exec 3<>pipe; dd oflag=nonblock count=0 status=none >&3
        donut why -p 1 --only maze.txt --solver 'yes | head -c 99999; donut {}' >&3 &
        sleep 1; kill -TSTP $!; sleep 0.2; kill -CONT $!; timeout 60 sed -n '/^Your solver/{p;q}' <pipe)sh",
              example(1));
    CHECK(ran.out == "Your solver is right on this maze: 23.\n");
}

TEST_CASE("input over the limit is refused, from a file or a pipe") {
    CHECK(refusal("truncate -s 257M big; donut big") ==
          "big: error: the input is over the limit of 256 MiB");
    CHECK(refusal("yes 2>/dev/null | donut") ==
          "<stdin>: error: the input is over the limit of 256 MiB");
}

#ifdef DONUT_CAN_CAP_MEMORY
TEST_CASE("running out of memory is an error") {
    CHECK(refusal("truncate -s 200M big; ulimit -v 100000; donut big") ==
          "big: error: out of memory");
    CHECK(refusal("ulimit -v 100000; donut generate --size 16001") ==
          "donut: error: out of memory");
}

TEST_CASE("a vast hall of pillars is solved in less memory than its junctions would take") {
    const std::string floor(3401, '.');
    const std::string pillars = replaced(floor, "..", ".#");
    std::string hall = "AA" + floor;
    for (int row = 1; row < 3401; row += 2) {
        hall.append("\n  ").append(pillars).append("\n  ").append(floor);
    }
    CHECK(shell("ulimit -v 100000; donut -p 1 maze.txt", hall + "ZZ\n") == Ran{0, "6800\n"});
}

TEST_CASE("memory does not follow the longest line times the number of lines") {
    const std::string text =
        std::string(200'000, '#') + '\n' + join_lines(std::vector<std::string>(200'000, "#"));
    CHECK(shell("ulimit -v 100000; donut", text)
              .err.starts_with("<stdin>:1:2: error: this row breaks"));
}
#endif

TEST_CASE("where set-up cannot install, it lists what is missing") {
    const Ran ran = shell("mkdir few; ln -s $(command -v cat) few; source scripts/setup.bash\n"
                          "PATH=$PWD/few CXX= install_needs build");
    CHECK(ran.status == 2);
    CHECK(ran.out.empty());
    CHECK(contains(ran.err, "Fedora (not tried)"));
    CHECK(contains(ran.err, "gcc-c++"));
}

TEST_CASE("an empty value is a usage error, and the next word is not taken for it") {
    for (const std::string words :
         {"why -p 1 --solver=", "why --solver true -p 1 --timeout=", "--part=", "--color=",
          "--json=", "draw --level=", "generate --seed=", "generate --size=", "generate --portals=",
          "generate --loops=", "generate --trap="}) {
        const Ran ran = shell("donut " + words + " 1");
        const std::size_t flag = words.rfind("--");
        CHECK(ran.status == 2);
        CHECK(contains(ran.err, words.substr(flag) + " has an empty value"));
    }
    CHECK(shell("donut why -p 1 --solver '' maze.txt").status == 2);
}

TEST_CASE("a trap reports its seed only where that has an effect") {
    CHECK(!contains(shell("donut generate --trap free-jumps").err, "Seed"));
    CHECK(contains(shell("donut generate --trap depth-cap").err, "Seed"));
}
