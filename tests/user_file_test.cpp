// `donut why` from outside, with --in-place or without: whatever happens, the user's input comes
// back.
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/shell.hpp"

using namespace donut::test;

namespace {

/// Runs a script in a folder that holds input.txt alone. `intact` says so if that is true again.
Ran in_users_folder(const std::string& script) {
    return shell(R"sh(mkdir 'my day'; cd 'my day'; cp ../maze.txt input.txt; chmod 640 input.txt
        intact() {
            cmp input.txt ../maze.txt && test "$(ls -A)" = input.txt &&
                [[ $(ls -l input.txt) == -rw-r-----* ]] && echo intact
        }
        lend() { donut why -p 2 --in-place input.txt --solver "$@" >../report; echo $?; }
        guard() { donut why -p 2 input.txt --solver "$@" >../report; echo $?; }
        kept() { cat ../donut-kept-*/* 2>/dev/null || true; }
        )sh" + script,
                 example(3));
}

/// Starts a run in the background, and waits until a trial is in place.
constexpr const char* start_a_run = R"sh(set -m; mkfifo ../started ../go
    donut why -p 2 --in-place input.txt --timeout 100 --solver 'echo >../started; cat ../go' &
    cat ../started >/dev/null
    )sh";

} // namespace

TEST_CASE("the input is back after a pass, a failure and an error") {
    CHECK(in_users_folder("lend 'donut input.txt'; intact").out == "0\nintact\n");
    CHECK(in_users_folder("lend '../day20 input.txt'; intact").out == "1\nintact\n");
    CHECK(in_users_folder("lend no-such-program; intact").out == "2\nintact\n");
}

TEST_CASE("the input is back after a solver that deletes or rewrites files") {
    for (const std::string harm :
         {"rm input.txt", "echo >input.txt", "chmod 777 input.txt", "rm input*", "tee input*",
          "ln -sf input.txt.donut-original input.txt"}) {
        CAPTURE(harm);
        CHECK(in_users_folder("lend '" + harm + "' >/dev/null; intact").out == "intact\n");
    }
}

TEST_CASE("the input is back after a signal") {
    for (const std::string signal : {"INT", "TERM", "HUP"}) {
        CAPTURE(signal);
        const Ran ran =
            in_users_folder(start_a_run + ("kill -" + signal) + " $!; wait $!; kill -l $?; intact");
        CHECK(ran.out == signal + "\nintact\n");
    }
}

TEST_CASE("a link stays a link, and what it points to is never written") {
    CHECK(in_users_folder(R"(mv input.txt ../real; ln -s ../real input.txt
        lend 'echo >input.txt' >/dev/null; readlink input.txt; cmp ../real ../maze.txt; ls -A)") ==
          Ran{0, "../real\ninput.txt\n"});
}

TEST_CASE("each trial and the restored input are newer than the last build") {
    CHECK(in_users_folder(R"(printf '../built: input.txt\n\tcp input.txt $@\n' >../rules
        make -sf ../rules; lend 'make -sf ../rules; donut ../built'
        make -sf ../rules; cmp ../built ../maze.txt && intact)")
              .out == "0\nintact\n");
}

TEST_CASE("after a run was killed, the next touches nothing and says how to get the input back") {
    const Ran ran = in_users_folder(start_a_run + std::string(R"sh(kill -KILL $!; wait; echo >../go
        rm input.txt; lend 'touch ran' 2>../said; ls -A
        eval "$(sed -n 's/.*put it back with: //p' ../said)"; intact)sh"));
    CHECK(ran.out == "2\ninput.txt.donut-original\nintact\n");
}

TEST_CASE("a second run is refused, and moving the input back under the first does not lose it") {
    const Ran ran = in_users_folder(start_a_run + std::string(R"sh(lend true
        mv input.txt.donut-original input.txt; echo >../go; wait $!; echo $?; intact)sh"));
    CHECK(ran.out == "2\n2\nintact\n");
}

TEST_CASE("anything but a regular file is refused before the first run") {
    for (const std::string file : {"", "-", "pipe", "docs", "gone.txt"}) {
        CAPTURE(file);
        const Ran ran = shell("mkfifo pipe; donut why -p 2 --solver 'touch ran' --in-place " +
                              file + "; echo $?; ls ran *.donut-original");
        CHECK(ran.out == "2\n");
        CHECK(ran.err.starts_with("donut: error: --in-place needs "));
    }
}

TEST_CASE(
    "without --in-place the input outlives any way to put the trial there, and none is kept") {
    for (
        const std::string command :
        {"cp {} input.txt; donut input.txt", "ln -sf {} input.txt; donut input.txt",
         "cp {} input.txt; donut input.txt; rm input.txt",
         "cmp -s {} input.txt || head -c 90 {} >input.txt; donut {}",
         R"(cmp -s {} input.txt || tr A-Z a-z <{} | sed "s/ *$/\r/" >input.txt; donut input.txt)"}) {
        CAPTURE(command);
        CHECK(in_users_folder("guard '" + command + "'; intact; kept") == Ran{0, "0\nintact\n"});
    }
}

TEST_CASE("a link, and each name of a hard link, hold the input again after a write through them") {
    CHECK(in_users_folder(R"(mv input.txt ../real; ln -s ../real input.txt
        guard 'cp {} input.txt; rm input.txt; donut {}'; readlink input.txt; cmp ../real ../maze.txt)") ==
          Ran{0, "0\n../real\n"});
    CHECK(in_users_folder(
              "ln input.txt ../twin; guard 'cp {} input.txt; donut {}'; cmp ../twin ../maze.txt") ==
          Ran{0, "0\n"});
}

TEST_CASE("a save during the trials is kept and named, and the solver is not blamed for it") {
    const std::string saving = R"( 'echo >>../runs
        test $(wc -l <../runs) = 5 && cp ../inputs/example-1.txt input.txt; donut input.txt')";
    const Ran lent =
        in_users_folder("lend" + saving + "; intact; kept | cmp - ../inputs/example-1.txt");
    CHECK(lent.status == 0);
    CHECK(lent.out == "0\nintact\n");
    CHECK(contains(lent.err, "input.txt changed during the trials; what it held is kept as /"));
    CHECK(in_users_folder("lend" + replaced(saving, "inputs/example-1", "maze") +
                          "; intact; kept") == Ran{0, "0\nintact\n"});
    CHECK(
        in_users_folder(
            "guard 'test -e ../saved || echo 42 | tee ../saved >input.txt; donut {}'; intact; kept")
            .out == "0\nintact\n42\n");
}

TEST_CASE("what a solver always writes over its input is kept once, and costs two more runs") {
    const Ran ran = in_users_folder(R"sh(
        lend 'echo >>../runs; donut input.txt; echo log >input.txt' --json; intact; kept
        grep -c "\"trials\":$(($(wc -l <../runs) - 2))," ../report)sh");
    CHECK(ran.out == "0\nintact\nlog\n1\n");
    CHECK(split_lines(in_users_folder("lend 'donut input.txt; echo $$ >input.txt'").err).size() ==
          5);
}

TEST_CASE("a folder in the input's place is kept too") {
    CHECK(
        in_users_folder(
            R"(guard 'donut {}; test -e ../made || { rm input.txt; mkdir ../made input.txt; echo x >input.txt/y; }'
        intact; cat ../donut-kept-*/*/y)")
            .out == "0\nintact\nx\n");
}

TEST_CASE("a make that compares whole seconds sees each trial, and then the input") {
    CHECK(in_users_folder(R"sh(cp input.txt ../built
        make='test $(stat -c %Y input.txt) -gt $(stat -c %Y ../built) && cp input.txt ../built'
        lend "$make; donut ../built"; sh -c "$make"; cmp ../built ../maze.txt)sh") ==
          Ran{0, "0\n"});
}

TEST_CASE("after a run was killed, solving says where the input is, and the advice renews it") {
    for (const std::string leftover :
         {"mv input.txt input.txt.donut-original; cp ../inputs/example-1.txt input.txt",
          "ln input.txt input.txt.donut-original"}) {
        const Ran ran = in_users_folder(
            "touch -d 2019-12-20 input.txt; touch -d 2020-01-01 ../built; " + leftover + R"sh(
            donut input.txt 2>../said >/dev/null; head -n 1 ../said
            eval "$(sed -n 's/.*put it back with: //p' ../said)"; test input.txt -nt ../built && intact)sh");
        CHECK(ran == Ran{0, "input.txt: note: your input is in input.txt.donut-original: a run "
                            "with --in-place is under way, or one was killed\nintact\n"});
    }
}

TEST_CASE("a run without --in-place leaves a file alone that another run has borrowed") {
    CHECK(in_users_folder(
              R"sh(cp input.txt input.txt.donut-original; cp ../inputs/example-1.txt input.txt
        guard 'mv input.txt.donut-original input.txt; donut {}'; intact)sh")
              .out == "0\nintact\n");
    CHECK(in_users_folder(
              R"sh(guard 'mv -n input.txt input.txt.donut-original; echo trial >input.txt; donut {}'
        cat input.txt; kept)sh")
              .out == "0\ntrial\n");
}

TEST_CASE("a save that only changes the line ends is kept, even while the input itself is run") {
    const std::string saving = R"( 'cmp -s {} ../maze.txt && ! test -e ../saved &&
        sed "s/$/\r/" ../maze.txt | tee ../saved >input.txt; donut {}'; intact; kept | cmp - ../saved)";
    for (const std::string mode : {"lend", "guard"}) {
        const Ran ran = in_users_folder(mode + saving);
        CHECK(ran.status == 0);
        CHECK(ran.out == "0\nintact\n");
        CHECK(contains(ran.err, "is kept as"));
    }
}

TEST_CASE("the input is back where no new file can take its place") {
    // A folder under the draft's name makes that fail, as a full disk would.
    for (const std::string harm :
         {"cp {} input.txt", "rm input.txt", "cp {} new; mv new input.txt"}) {
        CHECK(in_users_folder("mkdir input.txt.donut-new; guard '" + harm +
                              "; donut {}'; rmdir *-new; intact") == Ran{0, "0\nintact\n"});
    }
}

#ifdef DONUT_CAN_CAP_MEMORY // Neither the sanitizers nor an emulator can run under strace.
TEST_CASE("the input is back where the system refuses to set modes, rename, or date ahead") {
    for (const std::string refused :
         {"/chmod:error=EPERM", "/rename:error=EBUSY", "utimensat:error=EPERM"}) {
        for (const std::string how :
             {"'cp {} input.txt; donut input.txt'", "'rm input.txt; donut {}'",
              "'donut input.txt 2>/dev/null' --in-place"}) {
            CAPTURE(refused, how);
            std::string script = "strace -o /dev/null -e inject=" + refused;
            script += " donut why -p 2 input.txt >../report --solver " + how;
            CHECK(in_users_folder(script + "; echo $?; intact; kept").out == "0\nintact\n");
        }
    }
}
#endif

TEST_CASE("if the input cannot be restored, its spare copy is named") {
    const Ran ran = in_users_folder(R"sh(guard 'rm -r "$PWD"' 2>../said; cd "$TMPDIR"
        cmp maze.txt "$(sed -n 's/.*your input is safe in //p' said)")sh");
    CHECK(ran == Ran{0, "2\n"});
}
