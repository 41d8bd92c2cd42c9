// Other programs read what donut writes for them.
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/shell.hpp"

#include <cstdlib>

using namespace donut::test;

namespace {

const std::string copy_with_markup = R"(f=$'<a>&"\\N\x01]]>--'; cp maze.txt "$f"; )";

/// Says so if it is missing. In CI that is a failure.
bool has_tool(const std::string& name) {
    const bool is_there = shell("command -v " + name).status == 0;
    const bool may_skip = std::getenv("DONUT_SKIP_NOTHING") == nullptr;
    CAPTURE(name);
    REQUIRE((is_there || may_skip));
    if (!is_there) {
        WARN("skipped, since " << name << " is not installed");
    }
    return is_there;
}

} // namespace

TEST_CASE("Graphviz lays out the graph without a complaint") {
    if (!has_tool("dot")) {
        return;
    }
    const std::string words = GENERATE("inputs/example-1.txt", "-p 2 inputs/example-2.txt",
                                       "-p 2 inputs/example-3.txt", R"("$f")");
    CAPTURE(words);
    const Ran ran = shell(copy_with_markup + "donut graph " + words + " | dot -Tsvg", example(1));
    CHECK(ran.status == 0);
    CHECK(ran.err == "");
    CHECK_THAT(ran.out, contains(">ZZ<"));
}

TEST_CASE("an XML parser reads the SVG") {
    if (!has_tool("xmllint")) {
        return;
    }
    const std::string words =
        GENERATE("inputs/example-1.txt", "-p 2 inputs/example-2.txt", "-p 2 inputs/full-size.txt",
                 "--level 3 inputs/example-3.txt", R"("$f")");
    CAPTURE(words);
    const Ran ran =
        shell(copy_with_markup + "donut draw --svg " + words + " | xmllint --xpath 'name(/*)' -",
              example(1));
    CHECK(ran.err == "");
    CHECK_THAT(ran.out, StartsWith("svg"));
}
