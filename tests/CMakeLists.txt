find_package(GTest REQUIRED)

# One batch for each folder, so that names need be unique only within it.
add_executable(unit_tests fuzz/parsers.cpp fuzz/mutation_test.cpp)
set_source_files_properties(fuzz/parsers.cpp fuzz/mutation_test.cpp PROPERTIES UNITY_GROUP fuzz)
foreach(folder support sandbox language inputs problem execute judge sweep report similarity gradebook importer hosting web)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  target_sources(unit_tests PRIVATE ${sources})
  if(folder MATCHES "support|sandbox|language|execute")
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP lower)
  elseif(folder STREQUAL "inputs")
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP inputs)
  else()
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP upper)
  endif()
endforeach()
set_target_properties(unit_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
target_compile_options(unit_tests PRIVATE -O0)
target_link_libraries(unit_tests PRIVATE umpire_web GTest::gmock GTest::gtest_main)
add_test(NAME unit COMMAND unit_tests --gtest_brief=1)

add_test(NAME end_to_end COMMAND /usr/bin/python3 -B -m pytest -q -n auto -p no:cacheprovider --tb=short
                                 ${CMAKE_CURRENT_SOURCE_DIR}/end_to_end)
set_tests_properties(end_to_end PROPERTIES ENVIRONMENT UMPIRE_BUILD=${PROJECT_BINARY_DIR} TIMEOUT 3000)

add_executable(bare_runs EXCLUDE_FROM_ALL benchmarks/bare_runs.cpp)
target_link_options(bare_runs PRIVATE -static)

if(UMPIRE_SANITIZE MATCHES fuzzer)
  add_executable(fuzzer fuzz/parsers.cpp fuzz/fuzzer.cpp)
  target_link_libraries(fuzzer PRIVATE umpire_gradebook umpire_practice umpire_importer)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
