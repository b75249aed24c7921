// The C library's tmpfile() knows only /tmp. This one uses the scratch folder, where a program starts.

#define _GNU_SOURCE  // NOLINT(bugprone-reserved-identifier)
#include <fcntl.h>
#include <stdio.h>

// By their reserved names, since an author may take the usual ones.
int own_open(const char*, int, ...) __asm__("__open");
FILE* own_fdopen(int, const char*) __asm__("_IO_fdopen");

__attribute__((weak)) FILE* tmpfile(void) {
  const int file = own_open(".", O_TMPFILE | O_RDWR, 0600);
  return file < 0 ? NULL : own_fdopen(file, "w+b");
}
