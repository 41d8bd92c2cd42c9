cmake_minimum_required(VERSION 3.25)
project(donut VERSION 1.6.0 DESCRIPTION "Solver for donut mazes (Advent of Code 2019, day 20)"
        LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and the benchmark (needs Catch2)" ON)
option(CMAKE_UNITY_BUILD "Compile files in groups, which is quicker" ON)
option(DONUT_PORTABLE "Use the portable twin of the vector code" OFF)
option(DONUT_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(DONUT_FUZZ "Build the libFuzzer target (needs Clang and DONUT_SANITIZE)" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(CLI11 2.1 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json REQUIRED)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)
if(DONUT_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(DONUT_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

add_library(donut_headers INTERFACE)
target_include_directories(donut_headers INTERFACE include)
target_compile_definitions(donut_headers INTERFACE $<$<BOOL:${DONUT_PORTABLE}>:DONUT_PORTABLE>)
# The marks on a file lie past 2 GiB, on 32-bit systems too.
target_compile_definitions(donut_headers INTERFACE _FILE_OFFSET_BITS=64)
target_link_libraries(donut_headers INTERFACE fmt::fmt-header-only)

# Gives paths from the current folder. To a pattern, brackets in that folder's name are special.
function(find_sources result)
  string(REGEX REPLACE "[][*?]" "?" folder "${CMAKE_CURRENT_SOURCE_DIR}")
  list(TRANSFORM ARGN PREPEND "${folder}/")
  file(GLOB found RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS ${ARGN})
  list(FILTER found EXCLUDE REGEX "^[.][.]/")
  set(${result} ${found} PARENT_SCOPE)
endfunction()

# Most of a file's compile time goes to the libraries' headers, so a group of stages is one unit.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
add_library(donut_stages STATIC)
target_link_libraries(donut_stages PUBLIC donut_headers)
function(add_group name)
  add_library(${name} OBJECT ${ARGN})
  target_link_libraries(${name} PRIVATE donut_headers)
  if(NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(${name} PRIVATE <fmt/format.h>)
  endif()
endfunction()
find_sources(solving src/solver/*.cpp src/solver/*/*.cpp)
find_sources(output src/output/*.cpp)
find_sources(mazes src/generate/*.cpp src/debugger/mistakes/*.cpp src/debugger/trials/*.cpp)
find_sources(why src/debugger/why/*.cpp)
find_sources(cli src/system/*.cpp src/debugger/run/*.cpp src/cli/*.cpp)
# These include CLI11, which takes as long to compile as a whole group.
set(options src/cli/options.cpp src/cli/syntax.cpp src/cli/help.cpp src/cli/usage_error.cpp)
list(REMOVE_ITEM cli ${options})
add_group(donut_why ${why})
add_group(donut_options ${options})
add_group(donut_output ${output})
add_group(donut_cli ${cli})
add_group(donut_solving ${solving})
add_group(donut_mazes ${mazes})
target_link_libraries(donut_stages PRIVATE donut_solving donut_output donut_mazes donut_why)
target_link_libraries(donut_output PRIVATE nlohmann_json::nlohmann_json)
target_link_libraries(donut_why PRIVATE nlohmann_json::nlohmann_json)
target_link_libraries(donut_options PRIVATE CLI11::CLI11)
if(NOT CMAKE_UNITY_BUILD)
  target_precompile_headers(donut_options PRIVATE <CLI/CLI.hpp>)
endif()
target_compile_definitions(donut_options PRIVATE DONUT_VERSION="${PROJECT_VERSION}")
# Little time is spent in the cli, and a small one starts sooner.
foreach(group donut_cli donut_options)
  target_compile_options(${group} PRIVATE $<IF:$<CONFIG:Debug>,-O0,-Os> -ffunction-sections)
endforeach()
target_compile_options(donut_output PRIVATE $<$<CONFIG:Debug>:-O0>)

add_executable(donut)
# The groups that `donut FILE` runs come first and together, so that it touches fewer pages.
target_link_libraries(donut PRIVATE donut_cli donut_options donut_solving donut_output donut_mazes
                      donut_why)

# Start-up takes many times as long as solving a real input, so where the linker can, there are no
# shared libraries to load and no unused code to page in.
if(NOT DONUT_SANITIZE)
  include(CheckCXXSourceCompiles)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static -Wl,--gc-sections)
  check_cxx_source_compiles("#include <iostream>\nint main() { std::cout << 1; }" DONUT_CAN_LINK_STATIC)
  if(DONUT_CAN_LINK_STATIC)
    target_link_options(donut PRIVATE ${CMAKE_REQUIRED_LINK_OPTIONS})
  endif()
  unset(CMAKE_REQUIRED_LINK_OPTIONS)
endif()

include(GNUInstallDirs)
# An install through sudo leaves this file to root. It can then be removed, but not written.
install(CODE "file(REMOVE [=[${PROJECT_BINARY_DIR}/install_manifest.txt]=])")
install(TARGETS donut)
install(FILES docs/donut.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES scripts/completion.bash RENAME donut
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The donut maintainers <maintainers@users.noreply.donut.example>")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Solves both parts exactly, draws the route, and explains wrong answers.")
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/scripts/package.cmake)
# A file from each library in the binary, by which the script finds the library's notice.
set(CPACK_DONUT_LIBRARIES ${CLI11_CONFIG} ${fmt_CONFIG} ${nlohmann_json_CONFIG})
foreach(name IN LISTS CMAKE_CXX_IMPLICIT_LINK_LIBRARIES)
  find_file(archive_${name} lib${name}.a PATHS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES}
            NO_DEFAULT_PATH NO_CACHE)
  if(archive_${name})
    list(APPEND CPACK_DONUT_LIBRARIES ${archive_${name}})
  endif()
endforeach()
include(CPack)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
