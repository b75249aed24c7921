// Debian's static libraries are compiled against a later glibc than the archive may ask for. This is what they use of
// it.

#include <sys/random.h>

#include <cstdarg>
#include <cstdio>
#include <cstdlib>

// NOLINTBEGIN(bugprone-reserved-identifier): the names are glibc's.
extern "C" {

/// False is always safe: it only makes reference counts atomic.
char __libc_single_threaded = 0;

// These differ from the older ones only in that they also read 0b101.
long __isoc23_strtol(const char* text, char** end, int base) { return std::strtol(text, end, base); }

int __isoc23_sscanf(const char* text, const char* format, ...) {
  va_list values;
  va_start(values, format);
  const int count = std::vsscanf(text, format, values);
  va_end(values);
  return count;
}

void arc4random_buf(void* bytes, size_t size) {
  if (getentropy(bytes, size) != 0) std::abort();
}
}
// NOLINTEND(bugprone-reserved-identifier)
