// scripts/run and scripts/test, on a project of one line so that each build takes a moment.
#include "support/catch.hpp"
#include "support/shell.hpp"

using namespace donut::test;

namespace {

/// Runs a script in a checkout with an awkward name. Its `donut` prints the value of MARK, which is
/// 1 unless the compiler's command sets it.
Ran in_small_checkout(const std::string& script) {
    return shell(R"sh(project=$(readlink scripts)/..
        mkdir -p "it's [a] copy"/{src,include}; cd "it's [a] copy"
        cp -r "$project"/{scripts,CMakePresets.json} .
        echo 'install_needs() { :; }' >>scripts/setup.bash
        printf '%s\n' 'cmake_minimum_required(VERSION 3.25)' 'project(donut CXX)' \
            'add_executable(donut src/main.cpp)' >CMakeLists.txt
        printf '%s\n' '#ifndef MARK' '#define MARK 1' '#endif' 'extern "C" int printf(const char*, ...);' \
            'int main() { printf("%d\n", MARK); }' >src/main.cpp
        compiler=${CXX:-c++}; unset CXX; exec 2>/dev/null
        )sh" + script);
}

} // namespace

TEST_CASE("a checkout builds under sh, and again after it was moved") {
    CHECK(in_small_checkout(R"sh(export CXX=$compiler; sh scripts/run; cd ..; mv it* moved
        sed -i 's/MARK 1/MARK 2/' moved/src/main.cpp; sh moved/scripts/run)sh") ==
          Ran{0, "1\n2\n"});
}

TEST_CASE("CXX takes effect after a compiler that failed, and after one that worked") {
    CHECK(in_small_checkout(R"sh(CXX=false scripts/run; echo "status $?"
        CXX="$compiler -DMARK=2" scripts/run; CXX="$compiler -DMARK=3" scripts/run; scripts/run)sh") ==
          Ran{0, "status 2\n2\n3\n3\n"});
}

TEST_CASE("the test script exits 2 if configuring or building fails") {
    CHECK(in_small_checkout(
              R"sh(export CXX=$compiler; echo wrong >>src/main.cpp; sh scripts/test; echo $?
        echo wrong >>CMakeLists.txt; sh scripts/test; echo $?)sh") == Ran{0, "2\n2\n"});
}

TEST_CASE("the project finds its sources under a path with brackets and an apostrophe") {
    // The real function runs in a script, which needs neither a compiler nor the libraries.
    CHECK(in_small_checkout(
              R"sh(sed -n '/^function(find_sources/,/^endfunction/p' "$project/CMakeLists.txt" |
            sed 's/ CONFIGURE_DEPENDS//' >find.cmake
        mkdir -p "../it's (a) copy/src"; touch "../it's (a) copy/src/other.cpp"
        printf '%s\n' 'find_sources(found src/*.cpp)' 'message(STATUS "${found}")' >>find.cmake
        cmake -P find.cmake)sh") == Ran{0, "-- src/main.cpp\n"});
}
