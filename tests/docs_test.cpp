// The docs, the man page and the completion all agree with the binary.
#include "donut/debugger/mistakes/mistakes.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/shell.hpp"

#include <set>

using namespace donut::test;

namespace {

/// The text from just after `open` up to `close`, for each place where `open` occurs.
std::vector<std::string> between(const std::string& text, const std::string& open,
                                 const std::string& close) {
    std::vector<std::string> parts;
    for (std::size_t at = text.find(open); at != std::string::npos; at = text.find(open, at)) {
        at += open.size();
        parts.push_back(text.substr(at, text.find(close, at) - at));
    }
    return parts;
}

std::string completions(const std::string& words) {
    return shell("source scripts/completion.bash; COMP_WORDS=(donut " + words +
                 "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _donut; echo \" ${COMPREPLY[*]} \"")
        .out;
}

void check_flags(const std::string& command, const std::string& man_section) {
    const std::vector<std::string> flags =
        find_all(shell("donut help " + command + " | grep -oE '^ +(-.,)? *--[-a-z]+'").out,
                 R"((?:^|[ ,])(--?[-a-z]+))");
    const std::string offered = completions(command + " -");
    CHECK(flags.size() >= 6);
    CHECK(find_all(offered, " (-[^ ]*)").size() == std::set(flags.begin(), flags.end()).size());
    for (const std::string& flag : flags) {
        CAPTURE(command, flag);
        CHECK_THAT(man_section, has_match(' ' + flag + R"(\b)"));
        CHECK_THAT(offered, contains(' ' + flag + ' '));
    }
}

} // namespace

TEST_CASE("each console example in the docs prints what it shows") {
    int examples = 0;
    for (const std::string& page : split_lines(shell("echo README.md; ls docs/*.md").out)) {
        for (const std::string& block : between(project_file(page), "```console\n", "```")) {
            std::string script = "exec 2>&1\n";
            std::string shown;
            for (const std::string& line : split_lines(block)) {
                const bool typed = line.starts_with("$ ") || line.starts_with("> ");
                (typed ? script : shown) += line.substr(typed ? 2 : 0) + '\n';
            }
            CAPTURE(page, script);
            // The folder of a saved maze differs from run to run.
            const std::string printed = with_matches_replaced(
                shell(script).out, R"([^ "]*/donut-\w{6}/)", "/tmp/donut-Xq3v8c/");
            CHECK(printed == shown);
            ++examples;
        }
    }
    CHECK(examples >= 8);
}

TEST_CASE("the README's picture is what the binary draws") {
    CHECK(shell("donut draw -p 2 --svg inputs/full-size.txt | cmp - docs/route.svg") == Ran{0});
}

TEST_CASE("the man page and the completion have every command and flag that help shows") {
    const std::string man = replaced(project_file("docs/donut.1"), "\\-", "-");
    const std::string common = between(man, ".SH COMMON OPTIONS", "\n.SH").at(0);
    check_flags("", between(man, ".SH DESCRIPTION", "\n.SH").at(0) + common);
    const std::vector<std::string> commands =
        find_all(between(shell("donut --help").out, "Commands,", "\n\n").at(0), R"(\n  (\w+)  )");
    CHECK(commands.size() >= 6);
    for (const std::string& command : commands) {
        CHECK_THAT(completions("''"), contains(' ' + command + ' '));
        const std::string section = between(man, ".SS donut " + command, "\n.S").at(0);
        if (command != "help") {
            check_flags(command, section + common);
        }
    }
}

TEST_CASE("a value is completed after an equals sign, however bash splits the word") {
    CHECK(completions("--color =") == " auto always never \n");
    CHECK(completions("draw --color = al") == " always \n");
    CHECK(completions("draw --color=n") == " --color=never \n");
}

TEST_CASE("the completion offers nothing that the command does not take") {
    const std::string words = GENERATE(as<std::string>{}, "help -", "help why -", "generate -p ''",
                                       "route --trap ''", "why --timeout -", "route -- -");
    CAPTURE(words);
    CHECK(completions(words) == "  \n");
}

TEST_CASE("the help, the completion, the man page and the manual have every mistake") {
    std::string names;
    for (const donut::Mistake& mistake : donut::mistakes()) {
        const std::string name(mistake.name);
        CAPTURE(name);
        CHECK_THAT(shell("donut help generate").out, contains(' ' + name));
        CHECK_THAT(replaced(project_file("docs/donut.1"), "\\-", "-"), contains(name));
        CHECK_THAT(project_file("docs/debugging.md"), contains("| `" + name + "` |"));
        names += ' ' + name;
    }
    CHECK(completions("generate --trap ''") == names + " \n");
}
