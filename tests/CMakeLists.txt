find_package(GTest REQUIRED)

# One batch for each folder, so that names need be unique only within it.
add_executable(unit_tests fuzz/parsers.cpp fuzz/mutation_test.cpp)
set_source_files_properties(fuzz/parsers.cpp fuzz/mutation_test.cpp PROPERTIES UNITY_GROUP fuzz)
foreach(folder support sandbox value task language inputs query problem execute remote judge sweep diagnose report similarity
               verify gradebook practice importer hosting library web)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  target_sources(unit_tests PRIVATE ${sources})
  if(folder MATCHES "support|sandbox|value|task|language|execute")
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP lower)
  elseif(folder MATCHES "inputs|query")
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP inputs)
  else()
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP upper)
  endif()
endforeach()
set_target_properties(unit_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
target_compile_options(unit_tests PRIVATE -O0)
# These fork, and limit their memory, which no sanitizer bears.
if(NOT UMPIRE_SANITIZE)
  target_sources(unit_tests PRIVATE backwards/backwards_test.cpp)
endif()
target_link_libraries(unit_tests PRIVATE umpire_web umpire_library umpire_remote umpire_verify GTest::gmock GTest::gtest_main)
# The searches try thousands of inputs on one thread, and would take most of the time under a sanitizer.
set(searches Shrink.NeverLeaves*:Shrink.Reaches*:Shrink.ATree*:Generator.MakesAValid*:Enumerator.*:Rules.TheFirst*)
add_test(NAME unit_quick COMMAND unit_tests --gtest_brief=1 --gtest_filter=-${searches}:Parsers.*)
add_test(NAME unit_searches COMMAND unit_tests --gtest_brief=1 --gtest_filter=${searches})
add_test(NAME unit_parsers COMMAND unit_tests --gtest_brief=1 --gtest_filter=Parsers.*)

add_test(NAME unit_page COMMAND npm --prefix ${PROJECT_BINARY_DIR}/page --silent test)

set(pytest /usr/bin/python3 -B -m pytest -q -p no:cacheprovider --tb=short)
add_test(NAME end_to_end COMMAND ${pytest} -n auto ${CMAKE_CURRENT_SOURCE_DIR}/end_to_end)
add_test(NAME smoke COMMAND ${pytest} ${CMAKE_CURRENT_SOURCE_DIR}/end_to_end/test_smoke.py
                            ${CMAKE_CURRENT_SOURCE_DIR}/end_to_end/test_tls.py)
set_tests_properties(end_to_end smoke PROPERTIES ENVIRONMENT UMPIRE_BUILD=${PROJECT_BINARY_DIR} TIMEOUT 3000)
set_tests_properties(end_to_end PROPERTIES RUN_SERIAL ON)  # It takes every core.

add_executable(bare_runs EXCLUDE_FROM_ALL benchmarks/bare_runs.cpp)
target_link_options(bare_runs PRIVATE -static)
add_executable(sleeping_workers EXCLUDE_FROM_ALL benchmarks/sleeping_workers.cpp)
target_link_libraries(sleeping_workers PRIVATE umpire_remote)

if(UMPIRE_SANITIZE MATCHES fuzzer)
  add_executable(fuzzer fuzz/parsers.cpp fuzz/fuzzer.cpp)
  target_link_libraries(fuzzer PRIVATE umpire_gradebook umpire_practice umpire_importer)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
