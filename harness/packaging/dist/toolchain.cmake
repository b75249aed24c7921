# conda-forge's compiler with its sysroot of glibc 2.28, and Debian's static libraries. `make` sets the variables.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR $ENV{DIST_ARCH})
set(CMAKE_LIBRARY_ARCHITECTURE $ENV{DIST_ARCH}-linux-gnu)
set(CMAKE_C_COMPILER $ENV{DIST_TOOLS}gcc)
set(CMAKE_CXX_COMPILER $ENV{DIST_TOOLS}g++)

set(CMAKE_FIND_ROOT_PATH $ENV{DIST_ROOT})
foreach(kind LIBRARY INCLUDE PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(libraries $ENV{DIST_ROOT}/usr/lib/${CMAKE_LIBRARY_ARCHITECTURE})
set(CMAKE_LIBRARY_PATH /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE})
set(ENV{PKG_CONFIG_SYSROOT_DIR} $ENV{DIST_ROOT})
set(ENV{PKG_CONFIG_LIBDIR} ${libraries}/pkgconfig:$ENV{DIST_ROOT}/usr/share/pkgconfig)
set(Boost_DIR ${libraries}/cmake/Boost-1.74.0)
set(Boost_USE_STATIC_LIBS ON)

# These come before the sysroot's, whose kernel headers have no Landlock.
set(includes "-isystem $ENV{DIST_ROOT}/usr/include -isystem $ENV{DIST_ROOT}/usr/include/${CMAKE_LIBRARY_ARCHITECTURE}")
set(CMAKE_C_FLAGS_INIT ${includes})
set(CMAKE_CXX_FLAGS_INIT "${includes} -Wno-psabi -Wno-array-bounds -Wno-stringop-overflow -Wno-dangling-reference")  # False alarms of gcc 14.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-L${libraries} -static-libstdc++ -static-libgcc -Wl,--gc-sections,--as-needed")
# pkg-config names only the libraries that we call. These are what they call in turn.
set(CMAKE_CXX_STANDARD_LIBRARIES "-lcmark-gfm -lssl -lcrypto -lacl -lz -llzma -lzstd -llz4 -lbz2 -lprotobuf-c -lsodium -ldl")
set(CMAKE_SKIP_RPATH ON)
