# What umpire reads at run time: linked into the build folder, and copied by an installation.
set(shipped_folders testcases reference harness/language/recipes harness/report/pages harness/report/schema
                    harness/support/messages harness/inputs/validator)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/umpire-data)
foreach(folder ${shipped_folders})
  cmake_path(GET folder FILENAME name)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/umpire-data/${name} SYMBOLIC)
  install(DIRECTORY ${folder} DESTINATION share/umpire PATTERN __pycache__ EXCLUDE)
endforeach()

# The program finds the rest from its own place, so these three folders are not configurable.
install(TARGETS umpire_cli DESTINATION bin)
install(TARGETS umpire-box DESTINATION libexec/umpire)
install(FILES harness/packaging/umpire.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES harness/packaging/completion.bash DESTINATION share/bash-completion/completions RENAME umpire)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The umpire project")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The built-in problems' validators and models are C++ sources.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3, default-jdk-headless, nodejs, mono-mcs, gdb, valgrind, mariadb-server-core")
if(UMPIRE_DIST)
  include(harness/packaging/dist/dist.cmake)
endif()
include(CPack)
