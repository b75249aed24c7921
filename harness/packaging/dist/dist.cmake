# What the relocatable archive needs beyond an ordinary build. `make`, beside this file, turns it on.

target_sources(umpire_cli PRIVATE ${CMAKE_CURRENT_LIST_DIR}/newer_glibc.cpp)
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/newer_glibc.cpp TARGET_DIRECTORY umpire_cli
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The built-in problems' own programs, so that they are judged where there is no compiler. Each is named by the digest
# of its source, which is how language/prebuilt.cpp finds it.
file(GLOB tools CONFIGURE_DEPENDS testcases/*/*/*.cpp)
foreach(tool ${tools})
  file(SHA256 ${tool} digest)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${tool})
  add_executable(${digest} ${tool})
  target_link_options(${digest} PRIVATE -static)
  install(TARGETS ${digest} DESTINATION share/umpire/prebuilt)
endforeach()

# The licences of the libraries that are linked in.
install(DIRECTORY $ENV{DIST_ROOT}/licences DESTINATION ${CMAKE_INSTALL_DOCDIR})

# This .deb has the same files, so unlike that of an ordinary build it suits any Debian or Ubuntu.
set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_FILE_NAME umpire-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE $ENV{DIST_DEBIAN_ARCH})
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS OFF)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= 2.28)")
string(PREPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, ")
