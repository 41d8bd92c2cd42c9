find_package(Catch2 REQUIRED)
set(CMAKE_UNITY_BUILD ON) # Catch2's header costs more than any file of tests.

add_library(donut_support STATIC support/forms.cpp support/mazes.cpp support/mistaken.cpp support/naive.cpp
            support/shell.cpp support/solvers.cpp support/text.cpp)
target_include_directories(donut_support PUBLIC .)
target_link_libraries(donut_support PUBLIC donut_stages)
# Sanitizers and emulators reserve vast address space, so tests cannot cap it under them.
if(NOT DONUT_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
  target_compile_definitions(donut_support PUBLIC DONUT_CAN_CAP_MEMORY)
endif()
list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
target_compile_definitions(donut_support PRIVATE DONUT_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           DONUT_EMULATOR="${emulator}" DONUT_BUILD_DIR="$<TARGET_FILE_DIR:donut>")

add_executable(donut_mistaken mistaken_solver.cpp)
target_link_libraries(donut_mistaken PRIVATE donut_support)

find_sources(test_sources *_test.cpp)
add_executable(donut_tests ${test_sources})
add_dependencies(donut_tests donut donut_mistaken)
target_link_libraries(donut_tests PRIVATE donut_support nlohmann_json::nlohmann_json)
# The work is in the stages and the support; optimising assertions would only slow the build.
target_compile_options(donut_tests PRIVATE -O0)
if(Catch2_VERSION VERSION_LESS 3)
  target_sources(donut_tests PRIVATE support/main.cpp)
  set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                              COMPILE_OPTIONS -fno-sanitize=all)
  target_link_libraries(donut_tests PRIVATE Catch2::Catch2)
else()
  target_link_libraries(donut_tests PRIVATE Catch2::Catch2WithMain)
endif()

foreach(source IN LISTS test_sources)
  cmake_path(GET source STEM name)
  add_test(NAME ${name} COMMAND donut_tests --filenames-as-tags --warn NoAssertions "[#${name}]")
endforeach()
# The longest start first.
set_tests_properties(debugger_test user_file_test verdict_test forms_test PROPERTIES COST 10)
# CTest shows nothing of a test that passes, so it is told when one had to skip a part.
set_tests_properties(tools_test PROPERTIES SKIP_REGULAR_EXPRESSION "skipped, since")

# Without DONUT_FUZZ the targets are still compiled, so that they cannot rot.
foreach(name fuzz_maze fuzz_reader)
  add_library(${name} OBJECT ${name}.cpp)
  target_include_directories(${name} PRIVATE .)
  target_link_libraries(${name} PUBLIC donut_stages)
  if(DONUT_FUZZ)
    add_executable(donut_${name})
    target_link_libraries(donut_${name} PRIVATE ${name} -fsanitize=fuzzer)
  endif()
endforeach()

add_executable(donut_bench bench.cpp)
add_dependencies(donut_bench donut)
target_compile_definitions(donut_bench PRIVATE DONUT_BINARY="$<TARGET_FILE:donut>")
target_compile_options(donut_bench PRIVATE $<$<CONFIG:Debug>:-O0>)
target_link_libraries(donut_bench PRIVATE donut_stages)
