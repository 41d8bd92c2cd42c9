// The binary from outside: answers, statuses, terminals and limits.
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/shell.hpp"

using namespace donut::test;

namespace {

std::string refusal(const std::string& command) {
    const Ran ran = shell(command, example(1));
    CHECK(ran.status == 2);
    CHECK(ran.out == "");
    return ran.err.substr(0, ran.err.find('\n'));
}

} // namespace

TEST_CASE("a clean maze gives its answers and nothing else") {
    CHECK(shell("donut maze.txt", example(3)) == Ran{0, "Part 1: 77\nPart 2: 396\n"});
    CHECK(shell("cat | donut --part 2 -", example(3)) == Ran{0, "396\n"});
    CHECK(shell("donut", example(2)) == Ran{1, "Part 1: 58\nPart 2: no route\n"});
    CHECK(shell("donut -p 1 --json", example(2)) == Ran{0, "{\"file\":\"-\",\"part1\":58}\n"});
}

TEST_CASE("a bad file does not stop the others, and the worst status wins") {
    CHECK(shell("donut -p 2 gone.txt maze.txt", example(2)) ==
          Ran{2, "maze.txt: no route\n",
              "gone.txt: error: cannot read the file: No such file or directory\n"});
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
    CHECK_THAT(ran.err,
               StartsWith("<stdin>:\n  size      17 x 15 tiles\n  portals   3\n  edges     8 "
                          "walks, 3 jumps\n  states"));
    CHECK_THAT(ran.err, contains("contract"));
}

TEST_CASE("any name can be a file's") {
    CHECK(shell("for f in route '[a,b]' -x; do cp maze.txt ./$f; done; donut -p 1 ./route '[a,b]' "
                "-- route -x",
                example(1)) == Ran{0, "./route: 23\n[a,b]: 23\nroute: 23\n-x: 23\n"});
    CHECK(shell("cp maze.txt '[a,b]'; donut -p 1 '[a,b]'", example(1)) == Ran{0, "23\n"});
    CHECK(shell(R"(f=$'\e\xff'; cp maze.txt $f; donut -p 1 --json $f; donut -p 1 $f -)", example(1))
              .out == "{\"file\":\"\\u001b\\ufffd\",\"part1\":23}\n\\x1b\\xff: 23\n<stdin>: 23\n");
}

TEST_CASE("a terminal gets colour, in a usage error too") {
    const Ran ran = shell("script -qec donut /dev/null");
    CHECK(ran.status == 2);
    CHECK_THAT(ran.out, contains("\x1b[1;31merror:"));
    CHECK_THAT(shell("NO_COLOR=1 script -qec donut /dev/null").out, !contains("\x1b"));
    CHECK_THAT(shell("script -qec 'donut --color never' /dev/null").out, !contains("\x1b"));
    for (const std::string wrong : {"--rout --color never", "-p 3 --color=never",
                                    "--json=x --color never", "--json= --color never"}) {
        CHECK_THAT(shell("script -qec 'donut " + wrong + "' /dev/null").out, !contains("\x1b"));
    }
    CHECK_THAT(shell("NO_COLOR=1 donut --color always").err, contains("\x1b["));
}

TEST_CASE("a failed write is an error") {
    const std::string command = GENERATE(as<std::string>{}, "donut", "donut --stats 2>/dev/null",
                                         "donut generate --seed 1");
    CAPTURE(command);
    CHECK(shell(command + " >/dev/full", example(1)).status == 2);
}

TEST_CASE("a failed write is reported by its own cause, not a later one") {
    CHECK_THAT(shell("donut maze.txt gone gone >/dev/full", example(1)).err,
               EndsWith("cannot write the output: No space left on device\n"));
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
    CHECK_THAT(shell("ulimit -v 100000; donut", text).err,
               StartsWith("<stdin>:1:2: error: this row breaks"));
}
#endif

TEST_CASE("where set-up cannot install, it lists what is missing") {
    const Ran ran = shell("mkdir few; ln -s $(command -v cat) few; source scripts/setup.bash\n"
                          "PATH=$PWD/few CXX= install_needs build");
    CHECK(ran.status == 2);
    CHECK(ran.out == "");
    CHECK_THAT(ran.err, contains("Fedora (not tried)"));
    CHECK_THAT(ran.err, contains("gcc-c++"));
}

TEST_CASE("a trap reports its seed only where that has an effect") {
    CHECK_THAT(shell("donut generate --trap free-jumps").err, !contains("Seed"));
    CHECK_THAT(shell("donut generate --trap depth-cap").err, contains("Seed"));
}
