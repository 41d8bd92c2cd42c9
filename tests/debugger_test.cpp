// `donut why --solver` from outside: processes, files and what it prints.
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/shell.hpp"

#include <nlohmann/json.hpp>

using namespace donut::test;

namespace {

/// Trials go to a folder whose name would do harm if a shell read it.
Ran with_trials_folder(const std::string& script, const std::string& input = "") {
    return shell(R"sh(export TMPDIR=$PWD/'it'\''s "$(touch harm)"; a'; mkdir "$TMPDIR"; )sh" +
                     script + R"sh(
        status=$?; for kept in "$TMPDIR"/donut-*; do rm -f "/tmp/${kept##*/}"; done
        test ! -e harm && exit $status)sh",
                 input);
}

nlohmann::json failure_of(const std::string& command) {
    const Ran ran = with_trials_folder("donut why -p 2 --json --solver " + command);
    CHECK(ran.status == 1);
    return nlohmann::json::parse(ran.out)["failure"];
}

} // namespace

TEST_CASE("a right solver passes however it takes the maze, and no file stays") {
    const std::string listed = R"(; ls -A "$TMPDIR")";
    CHECK_THAT(with_trials_folder("donut why -p 1 --solver 'donut {}; touch {}.log'" + listed).out,
               EndsWith(" mazes.\n"));
    for (const std::string command :
         {"donut", R"('donut "{}"')", R"("donut '{}'")", R"x('echo "$(donut {})"')x",
          "'cd / && donut {}'", R"("sh -c 'donut {}'")"}) {
        CAPTURE(command);
        const std::string verdict = "donut why -p 1 --solver " + command + " | tail -n 1";
        CHECK_THAT(with_trials_folder(verdict + listed).out, EndsWith(" mazes.\n"));
    }
}

TEST_CASE("only the failing maze stays, and the last line runs the solver on it") {
    const std::string command =
        GENERATE(as<std::string>{}, "'./day20 {}'", "'cat | ./day20 /dev/stdin'",
                 "'./day20 /dev/stdin # mine'", R"($'true \\\n\t"%s\\c"\n./day20 {}')");
    CAPTURE(command);
    const Ran ran = with_trials_folder("donut why -p 2 --solver " + command + R"sh( >report
            find "$TMPDIR" -type f | wc -l; donut -p 2 "$TMPDIR"/*/maze.txt
            sh -c "$(sed -n 's/^Run it again: //p' report)")sh");
    CHECK(ran == Ran{0, "1\n42\nNone\n"});
}

TEST_CASE("the solver gets a copy of the user's file, byte for byte") {
    const Ran ran = with_trials_folder(
        R"(cp maze.txt before; donut why -p 2 --json --solver 'cmp -s {} before || donut {}; : >{}' maze.txt
           cmp maze.txt before && cmp "$TMPDIR"/*/maze.txt before)",
        replaced(example(3), "\n", "\r\n"));
    CHECK(ran.status == 0);
    CHECK_THAT(ran.out, StartsWith(R"({"file":"maze.txt","part":2,"trials":)"));
    CHECK_THAT(ran.out, contains(R"("failed":["file"],"mistakes":[],"failure":{"rule":"file",)"));
}

TEST_CASE("without a file, donut leaves its standard input alone") {
    CHECK(with_trials_folder("donut why -p 1 --solver 'cat' >/dev/null; cat", "mine").out ==
          "mine");
}

TEST_CASE("each way to fail has its outcome") {
    CHECK(failure_of("'echo 0'")["outcome"] == "no-route");
    CHECK(failure_of("'echo 7; exit 3'")["outcome"] == "crash");
    CHECK(failure_of("'kill -SEGV $$'")["answer"] == nullptr);
    CHECK(failure_of("'yes 4' --timeout 0.3")["outcome"] == "timeout");
    const nlohmann::json wrong = failure_of("'expr 1 + $(donut -p 2)'");
    CHECK(wrong == nlohmann::json{{"rule", "walk"},
                                  {"maze", wrong["maze"]},
                                  {"correct", 10},
                                  {"answer", 11},
                                  {"outcome", "wrong"},
                                  {"line", "11"}});
}

TEST_CASE("what a solver prints is escaped") {
    const Ran ran = with_trials_folder(
        R"(donut why -p 1 --solver 'printf "\033]0;x\007"; printf "a\n\033c\n" >&2; exit 1')");
    CHECK_THAT(ran.out,
               contains("status 1; the answer is 10. Its last line was \"\\x1b]0;x\\x07\"."));
    CHECK_THAT(ran.out, contains("Its standard error:\n  a\n  \\x1bc\n"));
    CHECK_THAT(ran.out, !contains("\x1b"));
}

TEST_CASE("an answer is found before or after a flood of output") {
    const std::string flood = "yes chatter | head -n 40000";
    const std::string one_line = "head -c 400000 /dev/zero | tr \\\\0 x";
    for (const std::string& command : {"donut {}; " + flood, flood + "; donut {}",
                                       "printf \"$(donut -p 1 {}) \"; " + one_line}) {
        CHECK(with_trials_folder("donut why -p 1 --solver '" + command + "'").status == 0);
    }
}

TEST_CASE("a solver that cannot start, or reads a fixed file, is refused") {
    const Ran missing = with_trials_folder("donut why -p 1 --solver 'no-such-program {}'");
    CHECK(missing.status == 2);
    CHECK_THAT(missing.err, StartsWith("donut: error: the solver's command cannot start: "));
    CHECK_THAT(with_trials_folder("donut why -p 1 --solver 'cat gone.txt'").err,
               StartsWith("donut: error: the solver's command cannot find a file: cat: "
                          "gone.txt: No such file or directory\n"));
    CHECK_THAT(
        with_trials_folder("donut why -p 1 --json --solver ./gone").out,
        StartsWith(R"({"file":null,"error":{"message":"the solver's command cannot start: )"));
    const Ran fixed = with_trials_folder("donut why -p 1 --solver 'donut maze.txt'", example(1));
    CHECK(fixed.status == 2);
    CHECK(fixed.out == "");
    CHECK_THAT(fixed.err, StartsWith("donut: error: the solver prints 26 for every maze"));
    CHECK_THAT(fixed.err, contains("add --in-place"));
    const Ran constant = with_trials_folder("donut why -p 1 --solver 'cat >/dev/null; echo 999'");
    CHECK(constant.status == 1);
    CHECK_THAT(constant.out + constant.err, !contains("fixed file"));
}

TEST_CASE("an interrupt ends all that the solver started, and leaves no files") {
    // Each process of the solver holds the pipe open, so `cat` ends only when all have.
    CHECK(with_trials_folder(R"(set -m; mkfifo held started
        donut why -p 1 --timeout 100 --solver 'exec 3>held; sleep 100 & echo >started; wait' &
        timeout 60 cat held & cat started >/dev/null
        kill -INT %1; wait %2; echo $?; wait; ls -A "$TMPDIR")")
              .out == "0\n");
}

TEST_CASE("a run that ends, or runs out of time, takes all that it started with it") {
    const std::string end = GENERATE(as<std::string>{}, "exit", "wait");
    CAPTURE(end);
    CHECK(with_trials_folder(R"(mkfifo held; timeout 60 cat held & exec 4>held
            donut why -p 1 --timeout 0.3 --solver 'sleep 100 & )" +
                             end + R"(' >/dev/null
            exec 4>&-; wait $!; echo $?)")
              .out == "0\n");
}

TEST_CASE("the solver inherits no more than donut did") {
    const Ran ran = with_trials_folder(R"(sh -c 'ls /dev/fd/ >before'
        donut why -p 1 --solver 'ls /dev/fd/ >after' >/dev/null; cmp before after)");
    CHECK(ran == Ran{0});
}

TEST_CASE("Ctrl-Z stops the solver too, and the pause is no timeout") {
    const Ran ran = with_trials_folder(R"sh(set -m; mkfifo started
        donut why -p 1 --timeout 2 --json --solver \
            'echo >>runs; test -e paused || { echo >started; until test -e paused; do sleep 0.1; done; touch woke; }
             donut {}' >report &
        cat started >/dev/null; kill -TSTP $!; wait $!; touch paused; sleep 2.5; ls woke
        kill -CONT $!; until test -s report; do sleep 0.1; done; ls woke
        grep -c "\"trials\":$(($(wc -l <runs))),\"failed\":\[\]" report)sh");
    CHECK(ran.out == "woke\n1\n");
}

TEST_CASE("a solver may touch the terminal") {
    const Ran ran = with_trials_folder(R"sh(
        script -qec "donut why -p 1 --solver 'stty sane </dev/tty && cat /dev/tty; donut {}'" /dev/null)sh");
    CHECK_THAT(ran.out, contains("Your solver is right on all"));
}

TEST_CASE("a command that copies the trial over the input does not destroy it") {
    const Ran ran = with_trials_folder(R"(cp maze.txt before
        donut why -p 2 --solver 'cp {} maze.txt; ./day20 maze.txt' maze.txt | tail -n 1; cmp before maze.txt)",
                                       example(3));
    CHECK(
        ran ==
        Ran{0,
            "Run it again: donut why -p 2 --solver 'cp {} maze.txt; ./day20 maze.txt' maze.txt\n"});
}

TEST_CASE("progress shows on a terminal only") {
    const std::string command = "donut why -p 1 --solver donut >/dev/null";
    CHECK_THAT(with_trials_folder("script -qec '" + command + "' /dev/null").out,
               contains("\rTrial 2 (walk)"));
    CHECK(with_trials_folder(command) == Ran{0});
}

TEST_CASE("a system error gives a JSON object too") {
    const Ran ran = shell("TMPDIR=gone donut why -p 1 --json --solver donut");
    CHECK(ran.status == 2);
    CHECK_THAT(ran.out,
               StartsWith(R"({"file":null,"error":{"message":"cannot make a folder in gone)"));
}

TEST_CASE("a solver that writes its answer to a file hears of that, and not of its input") {
    const std::string command = GENERATE(as<std::string>{}, "donut {} >answer", "donut >answer");
    CAPTURE(command);
    const std::string report = with_trials_folder("donut why -p 1 --solver '" + command + "'").out;
    CHECK_THAT(report, contains("The answer must be printed"));
    CHECK_THAT(report, !contains("--in-place"));
}

TEST_CASE("the JSON has the verdict, the pattern, the symptom, the outline and the leads") {
    const Ran ran = with_trials_folder(R"sh(donut why -p 2 --json inputs/full-size.txt --solver \
        'test $(wc -l <{}) = 121 && a=$(donut -p 2 {}) && echo $((a > 500 ? a + 5 : a))')sh");
    const nlohmann::json report = nlohmann::json::parse(ran.out);
    CHECK(report["verdict"] == "wrong");
    CHECK(report["outline"] == true);
    CHECK_THAT(report["pattern"], contains(" steps or more"));
    CHECK_THAT(report["symptom"], contains("5 too high"));
    CHECK(report["leads"].empty());
    CHECK(report["puzzle"]["failed"] == 4);
    CHECK(report["failed"][0] == "walk");
}

TEST_CASE("a question gives no verdict and leaves no folder, and each of its flags settles it") {
    const Ran ran = with_trials_folder(R"sh(
        try() { donut why -p 1 maze.txt --solver 'a=$(donut -p 1 {}); echo "ZZ at $a"; echo "got $((a + 1))"' "$@"; }
        try 2>said; echo $?; ls -A "$TMPDIR"; head -n 1 said | cut -d : -f 4; try --json 2>/dev/null | cut -c -29
        sed -n 's/.*add: //p' said | while read -r flag; do eval "try $flag" | sed -n 2p; done)sh",
                                       example(1));
    CHECK(ran == Ran{0, "2\n"
                        R"( 24 in "got 24", or 23 in "ZZ at 23")"
                        "\n"
                        R"({"file":"maze.txt","error":{")"
                        "\n"
                        "off-by-one: it answers as if the total is 1 too high.\nYour solver is "
                        "right on all 58 mazes.\n"});
}

TEST_CASE("a closed standard stream does not take the maze's place") {
    for (const std::string closed : {"2>&-", "<&-", "<&- 2>&-"}) {
        CHECK(shell("donut why -p 2 --solver 'donut -p 2' " + closed).status == 0);
    }
    CHECK_THAT(shell("donut why -p 2 --solver 'donut -p 2' >&-").err,
               EndsWith("Bad file descriptor\n"));
}

TEST_CASE("a line that the limit on output cuts is not read") {
    // The first 64 KiB end in "Part 1: 2", and the last begin with "5".
    const std::string start =
        "yes | head -c 65524; echo; echo; echo; echo Part 1: 23456; yes | head -c 99999";
    const std::string end = "yes | head -c 99999; echo took 12345; yes | head -c 65534";
    for (const std::string& command : {start, end}) {
        const Ran ran = shell("donut why -p 1 --json --only maze.txt --solver 'cat >/dev/null; " +
                                  command + "' 2>/dev/null",
                              example(1));
        CHECK(nlohmann::json::parse(ran.out)["verdict"] == "no-answer");
    }
}

TEST_CASE("an answer before endless chatter is timed by its own line") {
    CHECK(shell("donut why -p 1 --timeout 1 --json --only maze.txt --solver "
                "'donut -p 1; while echo searching; do sleep 0.01; done' 2>/dev/null | grep -c "
                "'\"trials\":4,'",
                example(1)) == Ran{0, "1\n"});
}

TEST_CASE("the command to check a fix shows all that the solver prints, and follows the fix") {
    const Ran ran = with_trials_folder(
        R"sh(printf '%s\n' 'printf "a\tb\033\n"; echo oops >&2; ./day20 maze.txt' >mine
        donut why -p 2 --solver 'sh mine' --in-place maze.txt >report
        check="$(sed -n 's/^Run it again: //p' report) $(grep -o -- '--only .*' report)"
        eval "$check" | grep -v '^Each\|^The route\|^Its answer'; echo "${PIPESTATUS[0]}"
        echo 'donut -p 2 maze.txt 2>/dev/null' >mine; eval "$check" | tail -n 1; donut -p 2 maze.txt)sh",
        example(3));
    CHECK(ran ==
          Ran{0,
              "a\tb\\x1b\nNone\nYour solver is wrong on this maze: no route instead of 42.\n1\n"
              "Your solver is right on this maze: 42.\n396\n",
              "oops\n"});
}

TEST_CASE("--only keeps standard output for the JSON, and cuts nothing from a flood") {
    const Ran ran = with_trials_folder(
        "donut why -p 1 --json --only maze.txt --solver 'seq 50000 | tr 0-9 a-j; donut {}'",
        example(1));
    CHECK(nlohmann::json::parse(ran.out)["verdict"] == "right");
    CHECK(split_lines(ran.err).size() == 50'002);
}

#ifdef DONUT_CAN_CAP_MEMORY
TEST_CASE("a flood of numbers fits in 128 MiB") {
    CHECK(with_trials_folder(R"sh(ulimit -v 131072; donut why -p 1 --only maze.txt --solver \
        'yes $(donut -p 1 {}) | head -n 200000 | tee /dev/stderr' 2>/dev/null | tail -n 1)sh",
                             example(1))
              .out == "Your solver is right on this maze: 23.\n");
}

TEST_CASE("thousands of numbers that all follow the mazes fit in 128 MiB on every trial") {
    const Ran ran = with_trials_folder(R"sh(ulimit -v 131072; donut why -p 2 --solver \
        'a=$(donut -p 2 {}); seq $a $((a + 30000)) | sed "s/^/at /"' 2>&1 | head -n 1)sh",
                                       example(1));
    CHECK_THAT(ran.out, StartsWith("donut: error: the verdict depends on which"));
}
#endif

TEST_CASE("on a terminal the cause comes last, where it stays in view") {
    const Ran ran = shell(
        R"(script -qec "donut why -p 2 --solver './day20 {}' 2>/dev/null" /dev/null | tail -n 3)");
    CHECK_THAT(ran.out, has_match("^Your solver is wrong .*\r\nlabels-reversed: "));
}

TEST_CASE(
    "a solver that wants a file's name is told of {}, and one with typed positions of its file") {
    CHECK_THAT(shell("donut why -p 2 --solver ./day20").out, contains("add {} to its command"));
    CHECK_THAT(
        shell("cp maze.txt 'my maze'; donut why -p 2 --solver 'echo None' 'my maze'", example(3))
            .out,
        contains("donut graph --list 'my maze'\n"));
}
