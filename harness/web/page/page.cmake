# The page is bundled from a copy of its sources, so that npm writes nothing outside the build folder.
find_program(NPM npm REQUIRED)
find_program(NODE node REQUIRED)
set(page ${CMAKE_CURRENT_LIST_DIR})
set(work ${PROJECT_BINARY_DIR}/page)
set(bundle ${PROJECT_BINARY_DIR}/umpire-data/web)
file(MAKE_DIRECTORY ${work})
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS ${page}/src/* ${page}/static/*)
set(page_settings ${page}/bundle.js ${page}/tsconfig.json ${page}/eslint.config.js)

set(shared ${page}/../../report/pages/results.css ${page}/../../report/schema/report.schema.json)
file(GLOB page_tests CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/page/*)

add_custom_command(OUTPUT ${work}/installed.stamp
  COMMAND ${CMAKE_COMMAND} -E copy ${page}/package.json ${page}/package-lock.json ${work}
  COMMAND ${NPM} ci --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error
  COMMAND ${CMAKE_COMMAND} -E touch installed.stamp
  DEPENDS ${page}/package.json ${page}/package-lock.json
  WORKING_DIRECTORY ${work} COMMENT "Fetching the page's libraries")
add_custom_command(OUTPUT ${bundle}/page.js
  COMMAND ${CMAKE_COMMAND} -E rm -rf src static test
  COMMAND ${CMAKE_COMMAND} -E make_directory shared test
  COMMAND ${CMAKE_COMMAND} -E copy ${shared} shared
  COMMAND ${CMAKE_COMMAND} -E copy ${page_tests} test
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${page}/src src
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${page}/static static
  COMMAND ${CMAKE_COMMAND} -E copy ${page_settings} ${work}
  COMMAND ${NODE} bundle.js ${bundle}
  DEPENDS ${work}/installed.stamp ${page_sources} ${page_settings} ${shared} ${page_tests}
  WORKING_DIRECTORY ${work} COMMENT "Bundling the page")
add_custom_target(umpire_page DEPENDS ${bundle}/page.js)
add_dependencies(umpire_cli umpire_page)
install(DIRECTORY ${bundle} DESTINATION share/umpire)
