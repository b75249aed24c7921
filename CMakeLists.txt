cmake_minimum_required(VERSION 3.22)
project(umpire VERSION 1.2.0 DESCRIPTION "Grade coding-test solutions in a sandbox" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests" ON)
option(UMPIRE_WERROR "Treat compiler warnings as errors" OFF)
option(UMPIRE_DIST "Build the relocatable archive, as ./dev dist does" OFF)
set(UMPIRE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(UMPIRE_BATCH_SIZE 0 CACHE STRING "How many sources of a layer compile together; 0 for all")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
if(UMPIRE_SANITIZE)
  set(CMAKE_CXX_FLAGS_RELEASE "-O0")  # Optimising the checks takes longer than running them.
else()
  set(CMAKE_CXX_FLAGS_RELEASE "-O2")
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_compile_options(-fsigned-char -ffp-contract=off)  # So that ARM reads text and draws inputs as x86 does.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers $<$<BOOL:${UMPIRE_WERROR}>:-Werror>)

include(GNUInstallDirs)
add_subdirectory(harness)
include(harness/packaging/install.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
