find_package(Threads REQUIRED)
find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS filesystem)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(PkgConfig REQUIRED)
foreach(library gumbo icu-i18n icu-uc libarchive libcmark-gfm libmariadb libnats libseccomp libutf8proc nettle openssl
                pugixml re2 yaml-cpp)
  pkg_check_modules(${library} REQUIRED IMPORTED_TARGET GLOBAL ${library})
endforeach()

# One target for each folder. Its sources compile in batches, since the headers cost more than the code.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/sandbox/box/|/language/recipes/")
  if(name STREQUAL "cli")
    add_executable(umpire_cli ${sources})
  else()
    add_library(umpire_${name} STATIC ${sources})
  endif()
  target_link_libraries(umpire_${name} PUBLIC ${ARGN})
  set_target_properties(umpire_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${UMPIRE_BATCH_SIZE})
endfunction()

# Debian has no static fmt.
add_layer(support $<IF:$<BOOL:${UMPIRE_DIST}>,fmt::fmt-header-only,fmt::fmt> Threads::Threads PkgConfig::libarchive PkgConfig::libutf8proc PkgConfig::nettle
          PkgConfig::openssl PkgConfig::re2 PkgConfig::yaml-cpp)
add_layer(sandbox umpire_support Boost::filesystem PkgConfig::libseccomp)
add_layer(value umpire_support nlohmann_json::nlohmann_json)
add_layer(task umpire_value)
add_layer(language umpire_sandbox umpire_task)
add_layer(inputs umpire_task)
add_layer(query umpire_support)
add_layer(problem umpire_inputs umpire_language umpire_query PkgConfig::pugixml)
add_layer(execute umpire_language umpire_query)
target_link_libraries(umpire_execute PRIVATE PkgConfig::libmariadb)
add_layer(remote umpire_execute PkgConfig::libnats)
add_layer(judge umpire_problem umpire_execute)
add_layer(sweep umpire_judge)
add_layer(diagnose umpire_sweep)
add_layer(report umpire_judge PkgConfig::libcmark-gfm)
add_layer(similarity umpire_report)
add_layer(verify umpire_similarity umpire_sweep)
add_layer(gradebook umpire_similarity umpire_diagnose PkgConfig::gumbo PkgConfig::icu-i18n PkgConfig::icu-uc)
add_layer(practice umpire_report umpire_diagnose)
add_layer(importer umpire_report umpire_sweep PkgConfig::gumbo)
add_layer(hosting umpire_gradebook umpire_practice)
add_layer(library umpire_importer)
add_layer(replay umpire_library umpire_gradebook)
add_layer(web umpire_hosting umpire_importer)
add_layer(cli umpire_remote umpire_replay umpire_verify umpire_web CLI11::CLI11)
set_target_properties(umpire_cli PROPERTIES OUTPUT_NAME umpire)

include(web/page/page.cmake)

# Boost.Beast is slow to compile, and this file seldom changes.
set_source_files_properties(support/http.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

target_include_directories(umpire_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(umpire_support PRIVATE UMPIRE_VERSION="${PROJECT_VERSION}"
                           UMPIRE_DATA_FROM_BIN="../share/umpire" UMPIRE_LIBEXEC_FROM_BIN="../libexec/umpire")
if(UMPIRE_SANITIZE)
  target_compile_options(umpire_support PUBLIC -fsanitize=${UMPIRE_SANITIZE} -fno-sanitize-recover=all)
  if(UMPIRE_SANITIZE MATCHES address AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # Checks on pointers, and inline ones, take most of the time to compile. A null pointer still crashes.
    target_compile_options(umpire_support PUBLIC -fno-sanitize=null,alignment,vptr,pointer-overflow
                                                 --param=asan-instrumentation-with-call-threshold=0)
  endif()
  target_link_options(umpire_support PUBLIC -fsanitize=${UMPIRE_SANITIZE})
endif()

# The box is static so that it starts fast, and never sanitized: its own filter forbids what a sanitizer needs.
file(GLOB box_sources CONFIGURE_DEPENDS sandbox/box/*.cpp)
add_executable(umpire-box ${box_sources} sandbox/wire.cpp support/descriptor.cpp support/messages.cpp
               support/untrusted_tree.cpp)
target_include_directories(umpire-box PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_options(umpire-box PRIVATE -static)
set_target_properties(umpire-box PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
add_dependencies(umpire_sandbox umpire-box)
