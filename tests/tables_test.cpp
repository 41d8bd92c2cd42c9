// The binary on the mazes under tests/mazes, whose README explains the tables.
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/shell.hpp"

#include <nlohmann/json.hpp>

using namespace donut::test;

namespace {

/// The folder's table, with each file's path under tests/mazes.
std::vector<TableRow> mazes_in(const std::string& folder) {
    std::vector<TableRow> rows = rows_of("mazes/" + folder + "/expected.tsv");
    for (TableRow& row : rows) {
        row["file"] = folder + '/' + row["file"];
    }
    return rows;
}

/// The file gets a name that can match no pattern.
Ran solving(const TableRow& row, const std::string& flags = "") {
    return shell("donut maze.txt " + flags, project_file("tests/mazes/" + row.at("file")));
}

Ran with_both_answers(const TableRow& row) {
    const std::string lines = "Part 1: " + row.at("part1") + "\nPart 2: " + row.at("part2") + '\n';
    return {is_found("none", lines) ? 1 : 0, replaced(lines, "none", "no route")};
}

void check_refusal(const Ran& ran, const TableRow& row) {
    CHECK(ran.status == 2);
    CHECK_THAT(ran.err, StartsWith("maze.txt:"));
    CHECK_THAT(replaced(ran.err, "maze.txt", ""), has_match(row.at("refusal"), Case::is_ignored));
}

/// Whether a value still has all that it had. Keys and items may be added.
bool keeps(const nlohmann::json& now, const nlohmann::json& then) {
    if (!then.is_structured() || now.type() != then.type()) {
        return now == then;
    }
    for (const auto& entry : then.items()) {
        const auto keeps_it = [&](const nlohmann::json& value) {
            return keeps(value, entry.value());
        };
        const bool is_kept =
            then.is_array() ? std::ranges::any_of(now.get<std::vector<nlohmann::json>>(), keeps_it)
                            : now.contains(entry.key()) && keeps_it(now[entry.key()]);
        if (!is_kept) {
            return false;
        }
    }
    return true;
}

} // namespace

TEST_CASE("a maze that breaks the usual shortcuts is solved exactly") {
    const TableRow row = GENERATE(from_range(mazes_in("hard")));
    CAPTURE(row.at("file"));
    CHECK(solving(row) == with_both_answers(row));
}

TEST_CASE("a maze as people save it is solved, or refused with the cause") {
    const TableRow row = GENERATE(from_range(mazes_in("forms")));
    CAPTURE(row.at("file"));
    const Ran ran = solving(row);
    if (ran.status == 2 && row.at("refusal") != "-") {
        check_refusal(ran, row);
    } else {
        CHECK(Ran{ran.status, ran.out} == with_both_answers(row));
    }
}

TEST_CASE("a maze with a fault is refused, and the message points at it") {
    const TableRow row = GENERATE(from_range(mazes_in("broken")));
    CAPTURE(row.at("file"));
    const Ran ran = solving(row);
    check_refusal(ran, row);
    CHECK(ran.out == (row.at("part1") == "refused" ? "" : "Part 1: " + row.at("part1") + '\n'));
}

TEST_CASE("a maze among other text is solved, or refused without false advice") {
    const std::string folder = GENERATE("pasted", "framing", "guards");
    const TableRow row = GENERATE_COPY(from_range(mazes_in(folder)));
    CAPTURE(row.at("file"));
    const Ran ran = solving(row, "-p 1");
    if (ran.status == 2) {
        check_refusal(ran, row);
        CHECK_THAT(ran.err, !has_match(row.at("never"), Case::is_ignored));
    } else {
        CHECK(Ran{ran.status, ran.out} == Ran{0, row.at("part1") + '\n'});
    }
}

TEST_CASE("what a release printed still holds") {
    const TableRow row = GENERATE(from_range(rows_of("mazes/released.tsv")));
    CAPTURE(row.at("release"), row.at("arguments"));
    const std::string path =
        replaced("tests/mazes/" + row.at("input"), "tests/mazes/examples", "inputs");
    const Ran ran =
        shell("donut " + row.at("arguments"), row.at("input") == "-" ? "" : project_file(path));
    const std::string& output = row.at("output");
    CHECK(ran.status == std::stoi(row.at("status")));
    if (output.starts_with('{')) {
        CAPTURE(ran.out, output);
        CHECK(keeps(nlohmann::json::parse(ran.out), nlohmann::json::parse(output)));
    } else {
        CHECK_THAT(shell("sha256sum", ran.out).out, StartsWith(output));
    }
}
