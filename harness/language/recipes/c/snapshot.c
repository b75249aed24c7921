// Memory is made read-only, and a page is copied when it is first written. So putting things back costs what the
// solution touches, and not what it declares.

#include "snapshot.h"

#include <malloc.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

void* own_sbrk(intptr_t) __asm__("__sbrk");
int own_sigaction(int, const struct sigaction*, struct sigaction*) __asm__("__sigaction");
struct mallinfo own_mallinfo(void) __asm__("__libc_mallinfo");
int own_mallopt(int, int) __asm__("__libc_mallopt");
extern char data_start[] __asm__("__data_start");
extern char data_end[] __asm__("_end");

enum { kMostPages = 4096 };

static struct snapshot {
  /// The globals, then the heap.
  struct region {
    char *start, *end;
  } regions[2];
  char* heap_end;
  void (*on_crash)(int);
  int is_given_up;
  size_t count;
  char* pages[kMostPages];
  __attribute__((aligned(kPage))) char copies[kMostPages][kPage];
} * snapshot;

void* umpire_map(size_t size) {
  const long memory =
      syscall(SYS_mmap, 0L, size, (long)(PROT_READ | PROT_WRITE), (long)(MAP_PRIVATE | MAP_ANONYMOUS), -1L, 0L);
  if (memory == -1) abort();
  return (void*)memory;  // NOLINT(performance-no-int-to-ptr): a system call gives its address as a number.
}

static char* page_of(const void* place) { return (char*)place - (uintptr_t)place % kPage; }

static void protect(char* start, char* end, long access) {
  if (end > start && syscall(SYS_mprotect, start, end - start, access) != 0) _exit(0);
}

static void give_up(void) {
  snapshot->is_given_up = 1;
  for (int i = 0; i < 2; ++i) protect(snapshot->regions[i].start, snapshot->regions[i].end, PROT_READ | PROT_WRITE);
}

static int is_covered(const char* page) {
  const struct region* regions = snapshot->regions;
  return (page >= regions[0].start && page < regions[0].end) || (page >= regions[1].start && page < regions[1].end);
}

static void keep_copy(char* page) {
  memcpy(snapshot->copies[snapshot->count], page, kPage);
  snapshot->pages[snapshot->count++] = page;
}

static int has_copy(const char* page) {
  for (size_t i = 0; i < snapshot->count; ++i) {
    if (snapshot->pages[i] == page) return 1;
  }
  return 0;
}

static void on_signal(int number, siginfo_t* cause, void* context) {
  char* page = page_of(cause->si_addr);
  (void)context;
  if (number != SIGSEGV || cause->si_code != SEGV_ACCERR || snapshot->is_given_up || !is_covered(page) ||
      has_copy(page)) {
    snapshot->on_crash(number);
  } else if (snapshot->count == kMostPages) {
    give_up();
  } else {
    keep_copy(page);
    protect(page, page + kPage, PROT_READ | PROT_WRITE);
  }
}

static void handle_signals(int by_default) {
  const int crashes[] = {SIGSEGV, SIGABRT, SIGFPE, SIGBUS, SIGILL};
  struct sigaction action;
  memset(&action, 0, sizeof action);
  if (!by_default) {
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_NODEFER | SA_SIGINFO;
  }
  for (size_t i = 0; i < sizeof crashes / sizeof *crashes; ++i) own_sigaction(crashes[i], &action, 0);
}

int umpire_take_snapshot(void (*on_crash)(int)) {
  if (own_mallinfo().hblks > 0) return 0;
  own_mallopt(M_MMAP_MAX, 0);
  own_mallopt(M_TRIM_THRESHOLD, -1);
  snapshot = (struct snapshot*)umpire_map(sizeof *snapshot);
  snapshot->on_crash = on_crash;
  snapshot->heap_end = (char*)own_sbrk(0);
  struct region* globals = &snapshot->regions[0];
  struct region* heap = &snapshot->regions[1];
  globals->start = page_of(data_start);
  globals->end = page_of(data_end + kPage - 1);
  heap->start = heap->end = page_of(snapshot->heap_end + kPage - 1);
  while (heap->start > globals->end && syscall(SYS_madvise, heap->start - kPage, (long)kPage, (long)MADV_NORMAL) == 0)
    heap->start -= kPage;
  handle_signals(0);
  protect(globals->start, globals->end, PROT_READ);
  // The kernel itself writes beside the thread pointer, and would kill us rather than raise a signal.
  char* thread = page_of(__builtin_thread_pointer());
  if (thread < heap->start || thread + 2 * kPage > heap->end) _exit(0);
  keep_copy(thread);
  keep_copy(thread + kPage);
  protect(heap->start, thread, PROT_READ);
  protect(thread + 2 * kPage, heap->end, PROT_READ);
  return 1;
}

/// It calls nothing, since a callee's frame would lie in what is being cleared.
__attribute__((noinline)) static void clear_stack_from(char* low) {
  typedef long __attribute__((vector_size(16))) pair;
  const char* own_frame = (const char*)__builtin_frame_address(0) - 128;
  for (volatile pair* next = (pair*)low; (const char*)next < own_frame; ++next) *next = (pair){0, 0};
}

/// A variable that is read before it is set would show what the last call left. The kernel clears the deep part. The
/// pages that every call uses are cleared here, since each would otherwise cost a fault.
static void clear_stack(void) {
  enum { kDeep = 64 << 20 };
  char* low = page_of(__builtin_frame_address(0)) - kPage;
  syscall(SYS_madvise, low - kDeep, (long)kDeep, (long)MADV_DONTNEED);
  clear_stack_from(low);
}

int umpire_restore_snapshot(void) {
  if (snapshot->is_given_up) return 0;
  // The C library's own note of where the heap ends is among what is put back.
  if (own_sbrk(0) != snapshot->heap_end && syscall(SYS_brk, snapshot->heap_end) != (long)snapshot->heap_end) return 0;
  for (size_t i = 0; i < snapshot->count; ++i) memcpy(snapshot->pages[i], snapshot->copies[i], kPage);
  clear_stack();
  return 1;
}

void umpire_drop_snapshot(void) {
  if (!snapshot) return;
  give_up();
  handle_signals(1);
}
