// Puts a static program back as it was. All its state is in its globals and its heap, the C library's included.

#include <stddef.h>

enum { kPage = 4096 };

/// Zeroed memory that is no part of a snapshot.
void* umpire_map(size_t size);
/// False if the program has memory elsewhere too. Otherwise a crash from now on calls `on_crash`, with the signal.
int umpire_take_snapshot(void (*on_crash)(int));
/// False if so much has changed that a new process is the quicker way.
int umpire_restore_snapshot(void);
/// Leaves the program as it now is, to crash or end as any other does.
void umpire_drop_snapshot(void);
