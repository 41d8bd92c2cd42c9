cmake_minimum_required(VERSION 3.25)
project(donut VERSION 1.1.0 DESCRIPTION "Solver for donut mazes (Advent of Code 2019, day 20)"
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

find_package(CLI11 REQUIRED)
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

file(GLOB_RECURSE stage_sources CONFIGURE_DEPENDS src/*.cpp)
file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.cpp)
list(REMOVE_ITEM stage_sources ${cli_sources})

# Most of a file's compile time goes to the libraries' headers, so files are compiled in groups.
foreach(source IN LISTS stage_sources)
  string(REGEX MATCH "[a-z]+/[^/]+$" group "${source}")
  string(REGEX REPLACE "/.*" "" group "${group}")
  string(REGEX REPLACE "model|parse|contract|search" solving group "${group}")
  string(REGEX REPLACE "mistakes|generate|trials" debugging group "${group}")
  set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
endforeach()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

add_library(donut_stages STATIC ${stage_sources})
set_target_properties(donut_stages PROPERTIES UNITY_BUILD_MODE GROUP)
target_include_directories(donut_stages PUBLIC include)
target_compile_definitions(donut_stages PUBLIC $<$<BOOL:${DONUT_PORTABLE}>:DONUT_PORTABLE>)
target_link_libraries(donut_stages PUBLIC fmt::fmt-header-only PRIVATE nlohmann_json::nlohmann_json)

add_executable(donut ${cli_sources})
target_compile_definitions(donut PRIVATE DONUT_VERSION="${PROJECT_VERSION}")
target_compile_options(donut PRIVATE $<$<CONFIG:Debug>:-O0>) # CLI11 is slow to optimise.
target_link_libraries(donut PRIVATE donut_stages CLI11::CLI11)

# Loading shared libraries takes many times as long as solving a real input. Without unused
# sections, a run also touches fewer pages.
include(CheckCXXSourceCompiles)
block()
  set(CMAKE_REQUIRED_LINK_OPTIONS -static -Wl,--gc-sections)
  check_cxx_source_compiles("#include <iostream>\nint main() { std::cout << 1; }" DONUT_CAN_LINK_STATIC)
endblock()
if(DONUT_CAN_LINK_STATIC AND NOT DONUT_SANITIZE)
  target_link_options(donut PRIVATE -static -Wl,--gc-sections)
endif()

include(GNUInstallDirs)
install(TARGETS donut)
install(FILES docs/donut.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES scripts/completion.bash RENAME donut
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The donut maintainers")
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
