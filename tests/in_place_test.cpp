// `donut why --in-place` from outside: whatever happens, the user's input comes back.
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
