// What values.c needs of wire.c, or in an export of text.c.

#ifndef UMPIRE_JOINED
#include "interface.h"
#endif

void umpire_put(const void* bytes, umpire_size size);
void umpire_put_tagged(char tag, const void* bytes, umpire_size size);
/// Comes before the arguments of each call of a class.
void umpire_begin_call(int is_first);
/// How many lengths of the expected answer umpire_get() will give.
umpire_size umpire_expect_shape(void);

// An author may take any name that the C standard leaves free, so the library is called by its reserved ones.
long umpire_read(int, void*, umpire_size) __asm__("__read");
long umpire_write(int, const void*, umpire_size) __asm__("__write");
