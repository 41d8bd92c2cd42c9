// `donut why` from outside, with --in-place or without: whatever happens, the user's input comes
// back.
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/shell.hpp"

#include <filesystem>
#include <fstream>

#include <fcntl.h>
#include <unistd.h>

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

/// Starts a run without --in-place in the background. Its solver does something first, and in one
/// of its runs then waits for a line in ../go.
std::string pausing_at(int run, const std::string& first) {
    return "mkfifo ../started ../go; donut why -p 2 input.txt --timeout 100 >/dev/null --solver '" +
           first + "; echo >>../runs; test $(wc -l <../runs) = " + std::to_string(run) +
           " && echo >../started && cat ../go; donut {}' & cat ../started >/dev/null\n";
}

/// Example 3 in a file that this process has open.
struct UsersCopy {
    std::string path = std::filesystem::temp_directory_path() / "donut-test-XXXXXX";
    int descriptor = mkstemp(path.data());

    UsersCopy() { std::ofstream(path) << example(3); }
    ~UsersCopy() {
        close(descriptor);
        unlink(path.c_str());
    }
};

struct UnreadTerminal {
    int descriptor = posix_openpt(O_RDWR | O_NOCTTY);

    UnreadTerminal() { REQUIRE((grantpt(descriptor) == 0 && unlockpt(descriptor) == 0)); }
    ~UnreadTerminal() { close(descriptor); }
    std::string path() const { return ptsname(descriptor); }
};

} // namespace

TEST_CASE("the input is back after a pass, a failure and an error") {
    CHECK(in_users_folder("lend 'donut input.txt'; intact").out == "0\nintact\n");
    CHECK(in_users_folder("lend '../day20 input.txt'; intact").out == "1\nintact\n");
    CHECK(in_users_folder("lend no-such-program; intact").out == "2\nintact\n");
}

TEST_CASE("the input is back after a solver that deletes or rewrites files") {
    const std::string harm =
        GENERATE(as<std::string>{}, "rm input.txt", "echo >input.txt", "chmod 777 input.txt",
                 "rm input*", "tee input*", "ln -sf input.txt.donut-original input.txt");
    CAPTURE(harm);
    CHECK(in_users_folder("lend '" + harm + "' >/dev/null; intact").out == "intact\n");
}

TEST_CASE("the input is back after a signal") {
    const std::string signal = GENERATE(as<std::string>{}, "INT", "TERM", "HUP");
    CAPTURE(signal);
    const Ran ran =
        in_users_folder(start_a_run + ("kill -" + signal) + " $!; wait $!; kill -l $?; intact");
    CHECK(ran.out == signal + "\nintact\n");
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
    const std::string file = GENERATE(as<std::string>{}, "", "-", "pipe", "docs", "gone.txt");
    CAPTURE(file);
    const Ran ran = shell("mkfifo pipe; donut why -p 2 --solver 'touch ran' --in-place " + file +
                          "; echo $?; ls ran *.donut-original");
    CHECK(ran.out == "2\n");
    CHECK_THAT(ran.err, StartsWith("donut: error: --in-place needs "));
}

TEST_CASE(
    "without --in-place the input outlives any way to put the trial there, and none is kept") {
    const std::string command = GENERATE(
        as<std::string>{}, "cp {} input.txt; donut input.txt",
        "ln -sf {} input.txt; donut input.txt", "cp {} input.txt; donut input.txt; rm input.txt",
        "cmp -s {} input.txt || head -c 90 {} >input.txt; donut {}",
        R"(cmp -s {} input.txt || tr A-Z a-z <{} | sed "s/ *$/\r/" >input.txt; donut input.txt)");
    CAPTURE(command);
    CHECK(in_users_folder("guard '" + command + "'; intact; kept") == Ran{0, "0\nintact\n"});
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
    CHECK_THAT(lent.err,
               contains("input.txt changed during the trials; what it held is kept as /"));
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

TEST_CASE("what is built from a trial is newer than it, and the input is not left dated ahead") {
    CHECK(in_users_folder(R"sh(
        lend 'sleep 0.02; touch ../built; find ../built -newer input.txt | grep -q . && donut input.txt' --only ../maze.txt
        sleep 0.02; touch ../now; test ../now -nt input.txt && intact)sh")
              .out == "0\nintact\n");
}

TEST_CASE("after a run was killed, solving says where the input is, and the advice renews it") {
    const std::string leftover =
        GENERATE(as<std::string>{},
                 "mv input.txt input.txt.donut-original; cp ../inputs/example-1.txt input.txt",
                 "ln input.txt input.txt.donut-original");
    CAPTURE(leftover);
    const Ran ran = in_users_folder(
        "touch -d 2019-12-20 input.txt; touch -d 2020-01-01 ../built; " + leftover + R"sh(
            donut input.txt 2>../said >/dev/null; head -n 1 ../said
            eval "$(sed -n 's/.*put it back with: //p' ../said)"; test input.txt -nt ../built && intact)sh");
    CHECK(ran == Ran{0, "input.txt: note: your input is in input.txt.donut-original: a run "
                        "with --in-place is under way, or one was killed\nintact\n"});
}

TEST_CASE("no solver starts on a file that is set aside") {
    const Ran ran = in_users_folder(R"sh(echo stale >input.txt.donut-original
        guard 'touch ran; cp {} input.txt; donut input.txt'; rm *-original; intact)sh");
    CHECK(ran.out == "2\nintact\n");
    CHECK_THAT(ran.err, contains("your input is in input.txt.donut-original"));
}

TEST_CASE("runs that only read the file share it, and one that would lend it is refused") {
    const Ran ran = in_users_folder(pausing_at(1, "true") + R"sh(guard donut; lend 'touch ran'
        cp input.txt other.txt; donut why -p 2 --in-place other.txt --solver donut >/dev/null; echo $?
        rm other.txt; echo >../go; wait $!; echo $?; intact)sh");
    CHECK(ran.out == "0\n2\n0\n0\nintact\n");
    CHECK_THAT(ran.err, contains("another 'donut why --solver' is using input.txt"));
}

TEST_CASE("runs that only read the file go on when it is touched, or saved as it was") {
    const std::string change = GENERATE("touch input.txt", "cp ../maze.txt input.txt");
    CHECK(in_users_folder(pausing_at(2, "true") + "guard 'test -e ../done || " + change +
                          "; touch ../done; donut {}'; echo >../go; wait $!; echo $?; intact") ==
          Ran{0, "0\n0\nintact\n"});
}

TEST_CASE("two files behind /dev/stdin are not taken for one") {
    CHECK(
        in_users_folder(
            replaced(pausing_at(1, "true"), "-p 2 input.txt", "-p 2 /dev/stdin <input.txt") + R"sh(
        donut why -p 2 --solver donut /dev/stdin <../inputs/example-1.txt >/dev/null; echo $?
        lend true; echo >../go; wait $!; echo $?; intact)sh")
            .out == "0\n2\n0\nintact\n");
}

TEST_CASE("another program's lock is not taken for another run") {
    const UsersCopy copy;
    struct flock whole{};
    whole.l_type = static_cast<short>(GENERATE(F_RDLCK, F_WRLCK));
    REQUIRE(fcntl(copy.descriptor, F_SETLK, &whole) == 0);
    CHECK(shell("donut why -p 2 --solver donut >/dev/null '" + copy.path + "'") == Ran{0});
}

TEST_CASE("the marks compile on a system without open-file locks") {
    CHECK(shell(R"sh(project=$(readlink scripts)/..
        printf '#include <fcntl.h>\n#undef F_OFD_SETLK\n#undef F_OFD_GETLK\n' >without.h
        ${CXX:-c++} -std=c++20 -D_FILE_OFFSET_BITS=64 -Wall -Wextra -fsyntax-only -include without.h \
            -I "$project/include" "$project/src/system/use_mark.cpp")sh") == Ran{0});
}

TEST_CASE(
    "a terminal that is not read holds up neither a signal, the timeout nor the file's return") {
    const UnreadTerminal terminal;
    const std::string seconds = GENERATE("99", "2");
    const std::string start = "donut why -p 2 --in-place input.txt --only ../maze.txt --timeout " +
                              seconds + " >" + terminal.path() + R"sh( 2>&1 --solver \
        'donut {}; cmp -s {} ../maze.txt || exit; yes | head -c 999999; echo >../started; sleep 99' &
        )sh";
    const std::string signal = seconds == "99" ? "kill $!" : "";
    CHECK(in_users_folder("mkfifo ../started; " + start +
                          "timeout 30 cat ../started >/dev/null || echo blocked\n" + signal + R"sh(
        timeout 30 sh -c 'while test -e input.txt.donut-original; do sleep 0.1; done'; intact
        kill -KILL $!)sh")
              .out == "intact\n");
}

TEST_CASE("no solver starts on a file that another's writes, under any of its names") {
    // In its first run, the other donut does not know that yet.
    for (const int run : {1, 5}) {
        for (const std::string name : {"input.txt", "../link", "../twin"}) {
            CAPTURE(run, name);
            const Ran ran = in_users_folder(
                "ln -s \"$PWD/input.txt\" ../link; ln input.txt ../twin\n" +
                pausing_at(run, "cp {} input.txt") + "donut why -p 2 --solver 'touch ran' " + name +
                "; echo $?; echo >../go; wait $!; echo $?; intact");
            CHECK(ran.out == "2\n0\nintact\n");
            CHECK_THAT(ran.err, contains("must have it alone"));
        }
    }
}

TEST_CASE("a run that finds the file written while another uses it puts it back, and stops") {
    const std::string command =
        GENERATE(as<std::string>{}, "cp {} input.txt", "cp {} input.txt; cp ../maze.txt input.txt");
    CAPTURE(command);
    CHECK(in_users_folder(pausing_at(1, "true") + "guard '" + command + "; donut {}'" +
                          "; intact; echo >../go; wait $!; echo $?; intact")
              .out == "2\nintact\n0\nintact\n");
}

TEST_CASE(
    "a reader that has stalled holds up neither a signal, the timeout nor the file's return") {
    const std::string stalled = R"sh(mkfifo ../pipe ../started; exec 3<>../pipe
        donut why -p 2 --in-place input.txt --only ../maze.txt --timeout $seconds >../pipe --solver \
            'donut {}; cmp -s {} ../maze.txt || exit; yes | head -c 999999; echo >../started; sleep 99' &
        timeout 60 cat ../started >/dev/null || echo blocked
        )sh";
    CHECK(in_users_folder("seconds=99; " + stalled + "kill $!; wait $!; kill -l $?; intact").out ==
          "TERM\nintact\n");
    CHECK(in_users_folder("seconds=3; " + stalled + R"sh(
        timeout 60 sh -c 'while test -e input.txt.donut-original; do sleep 0.1; done'; intact
        timeout 60 sed -n '/^Your solver/{p;q}' <&3; wait)sh")
              .out == "intact\nYour solver is right on this maze: 396.\n");
}

TEST_CASE("a save that only changes the line ends is kept, even while the input itself is run") {
    const std::string saving = R"( 'cmp -s {} ../maze.txt && ! test -e ../saved &&
        sed "s/$/\r/" ../maze.txt | tee ../saved >input.txt; donut {}'; intact; kept | cmp - ../saved)";
    for (const std::string mode : {"lend", "guard"}) {
        const Ran ran = in_users_folder(mode + saving);
        CHECK(ran.status == 0);
        CHECK(ran.out == "0\nintact\n");
        CHECK_THAT(ran.err, contains("is kept as"));
    }
}

#ifdef DONUT_CAN_CAP_MEMORY // Neither the sanitizers nor an emulator can run under strace.
TEST_CASE("the input is back where the system refuses to set modes, rename, or date ahead") {
    const std::string refused = GENERATE(as<std::string>{}, "/chmod:error=EPERM",
                                         "/rename:error=EBUSY", "utimensat:error=EPERM");
    for (const std::string how : {"'cp {} input.txt; donut input.txt'", "'rm input.txt; donut {}'",
                                  "'donut input.txt 2>/dev/null' --in-place"}) {
        CAPTURE(refused, how);
        std::string script = "strace -o /dev/null -e inject=" + refused;
        script += " donut why -p 2 input.txt >../report --solver " + how;
        CHECK(in_users_folder(script + "; echo $?; intact; kept").out == "0\nintact\n");
    }
}

TEST_CASE("where a date loses its fraction, the input is dated ahead") {
    // The second run's last date, which is the restored input's, is made a whole second.
    const Ran ran = in_users_folder(R"sh(
        try() { strace -o ../calls -e trace=utimensat "$@" donut why -p 2 --in-place input.txt --only ../maze.txt \
            --solver 'donut input.txt' >/dev/null; }
        try; try -e inject=utimensat:poke_enter=@arg3=$(printf %064d 0):when=$(grep -c ^utimensat ../calls)
        touch ../now; test input.txt -nt ../now && intact)sh");
    CHECK(ran.out == "intact\n");
}

TEST_CASE(
    "no file but the input and its original is ever made beside it, and the folder is synced") {
    const Ran ran = in_users_folder(R"sh(strace -o ../calls -y -e trace=%file,fsync \
            donut why -p 2 --in-place input.txt --solver 'donut {}' >../report
        grep -o 'input\.txt\.[-a-z]*' ../calls | sort -u
        grep -cE '^fsync.*my day>' ../calls)sh");
    CHECK(ran.out == "input.txt.donut-original\n3\n");
}
#endif

TEST_CASE("if the input cannot be restored, its spare copy is named") {
    const Ran ran = in_users_folder(R"sh(guard 'rm -r "$PWD"' 2>../said; cd "$TMPDIR"
        cmp maze.txt "$(sed -n 's/.*your input is safe in //p' said)")sh");
    CHECK(ran == Ran{0, "2\n"});
}
