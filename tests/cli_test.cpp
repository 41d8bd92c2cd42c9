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

TEST_CASE("a flag's value may be attached or apart, and the last one counts") {
    for (const std::string flags : {"-p2", "--part=2", "-p 1 - --part 2"}) {
        CHECK(shell("donut " + flags, example(3)) == Ran{0, "396\n"});
    }
}

TEST_CASE("a bad file does not stop the others, and the worst status wins") {
    CHECK(shell("donut -p 2 gone maze.txt", example(2)) ==
          Ran{2, "maze.txt: no route\n",
              "gone: error: cannot read the file: No such file or directory\n"});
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
    CHECK(shell(R"(f=$'\e\xff'; cp maze.txt $f; donut -p 1 --json $f; donut -p 1 $f -)", example(1))
              .out == "{\"file\":\"\\u001b\\ufffd\",\"part1\":23}\n\\x1b\\xff: 23\n<stdin>: 23\n");
}

TEST_CASE("bad usage is refused, with a hint where there is one") {
    CHECK(refusal("donut rout maze.txt") ==
          "donut: error: no file or command named 'rout'; did you mean 'route'?");
    CHECK(refusal("donut solve maze.txt") ==
          "donut: error: no file or command named 'solve'; solving needs no command");
    CHECK(refusal("donut help darw") ==
          "donut: error: no command named 'darw'; did you mean 'draw'?");
    CHECK(refusal("donut --jsno") ==
          "donut: error: unknown option '--jsno'; did you mean '--json'?");
    CHECK(refusal("donut --svg") == "donut: error: --svg goes with 'donut draw'");
    CHECK(refusal("donut --json=banana") == "donut: error: --json takes no value");
    CHECK(refusal("donut draw --json")
              .ends_with("with 'donut FILE' or 'donut route' or 'donut graph' or 'donut why'"));
    CHECK(refusal("donut why -p 2 maze.txt") ==
          "donut: error: why needs --solver, or the answer that your solver gives");
    CHECK(refusal("donut generate --loops 0 --puzzle") ==
          "donut: error: --puzzle does not go with --loops");
    CHECK(refusal("donut -p 3") == "donut: error: --part takes 1 or 2, not '3'");
    CHECK(refusal("donut -p") == "donut: error: --part needs a value");
    CHECK(refusal("donut route a b") == "donut: error: route takes one file, not 2");
    CHECK(refusal("donut draw -p 1 --level 0") ==
          "donut: error: --level needs part 2; part 1 has no levels");
    CHECK(refusal("donut draw --level 1") ==
          "donut: error: the route never visits level 1; its deepest is 0");
    CHECK(refusal("donut why 5") ==
          "donut: error: why needs -p 1 or -p 2: a wrong part 2 is often the right part 1");
    CHECK(refusal("donut why -5 -p 1") ==
          "donut: error: ANSWER is a number of steps or 'none', not '-5'");
    CHECK(refusal("donut why 5 -p 1 --solver cat") ==
          "donut: error: why takes ANSWER or --solver, not both");
    CHECK(refusal("donut why 5 -p 1 --timeout 1") == "donut: error: --timeout goes with --solver");
    CHECK(refusal("donut why -p 1 --solver cat --timeout 0") ==
          "donut: error: --timeout takes a number of seconds above 0, not '0'");
    CHECK(refusal("donut generate --loops nan") ==
          "donut: error: --loops takes a share from 0 to 1, not 'nan'");
    CHECK(refusal("donut generate --trap depth-cap --size 41") ==
          "donut: error: --trap does not go with --size");
    CHECK(refusal("donut generate --size 21") ==
          "donut: error: a maze with 27 portals needs --size 29 or more");
    CHECK(refusal("donut generate --portals 675") ==
          "donut: error: two letters can label at most 674 portals");
}

TEST_CASE("help opens with examples") {
    CHECK(shell("donut --help").out.starts_with("Examples:\n  donut input.txt"));
    CHECK(shell("donut help why") == shell("donut why --help"));
    CHECK(shell("donut --version").out.starts_with("donut 1."));
}

TEST_CASE("a terminal gets colour, and a usage line instead of a wait") {
    const Ran ran = shell("script -qec donut /dev/null");
    CHECK(ran.status == 2);
    CHECK(contains(ran.out, "usage: donut"));
    CHECK(contains(ran.out, "\x1b[1;31merror:"));
    CHECK(!contains(shell("NO_COLOR=1 script -qec donut /dev/null").out, "\x1b"));
    CHECK(!contains(shell("script -qec 'donut --color never' /dev/null").out, "\x1b"));
    for (const std::string wrong :
         {"rout --color never", "-p 3 --color=never", "--json=x --color never"}) {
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
        CHECK(
            contains(ran.err, words.substr(flag, words.size() - flag - 1) + " has an empty value"));
    }
    CHECK(shell("donut why -p 1 --solver '' maze.txt").status == 2);
}

TEST_CASE("a trap reports its seed only where that has an effect") {
    CHECK(!contains(shell("donut generate --trap free-jumps").err, "Seed"));
    CHECK(contains(shell("donut generate --trap depth-cap").err, "Seed"));
}
