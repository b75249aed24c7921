// Serves umpire's calls to a C or C++ function. The linker sends the start-up code here in place of `main`.

#include <linux/sched.h>
#include <malloc.h>
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "channel.h"

void* own_mmap(void*, size_t, int, int, int, off_t) __asm__("__mmap");
int own_madvise(void*, size_t, int) __asm__("__madvise");
void* own_sbrk(intptr_t) __asm__("__sbrk");
int own_brk(void*) __asm__("__brk");
int own_sigaction(int, const struct sigaction*, struct sigaction*) __asm__("__sigaction");
struct mallinfo2 own_mallinfo(void) __asm__("__libc_mallinfo2");
int own_mallopt(int, int) __asm__("__libc_mallopt");
int own_prctl(int, ...) __asm__("__prctl");
int own_clone(int (*)(void*), void*, int, void*, ...) __asm__("__clone");
int own_getitimer(int, struct itimerval*) __asm__("__getitimer");
int own_clock_gettime(clockid_t, struct timespec*) __asm__("__clock_gettime");
long own_getrandom(void*, size_t, unsigned) __asm__("__getrandom");
// The linker sends the solution's calls of these here too.
int continued_clock_gettime(clockid_t, struct timespec*) __asm__("__wrap_clock_gettime");
clock_t continued_clock(void) __asm__("__wrap_clock");
int continued_gettimeofday(struct timeval*, void*) __asm__("__wrap_gettimeofday");
time_t noted_time(time_t*) __asm__("__wrap_time");
long noted_getrandom(void*, size_t, unsigned) __asm__("__wrap_getrandom");
unsigned noted_random_device(void) __asm__("__wrap__ZNSt13random_device9_M_getvalEv");
// A static program keeps all its state in its globals and its heap, the C library's state included.
extern char data_start[] __asm__("__data_start");
extern char data_end[] __asm__("_end");
int serve(void) __asm__("__wrap_main");

enum { kInput = 3, kOutput = 4, kHeader = 5, kPage = 4096, kPiece = 65536, kLargestSnapshot = 4 << 20 };

// Mapped apart from the heap and the globals, so that putting those back leaves it alone.
static struct state {
  size_t next, received, frame_left, unsent;
  char* snapshot;
  char *heap_start, *heap_end;
  jmp_buf unwind, paused;
  __attribute__((aligned(16))) char copy_stack[kPage];
  char input[kPiece];
  char output[kHeader + kPiece];
} * state;

// What resuming changes in a game: a copy's CPU clock starts anew, the wall clock runs on while it is paused, and a
// draw is shared by many games.
static const long long second = 1000000000;
static long long earlier_nanoseconds, paused_nanoseconds, wall_clock_readings;
static int is_resumed, used_chance;

static long long nanoseconds_on(clockid_t kind) {
  struct timespec now;
  own_clock_gettime(kind, &now);
  return now.tv_sec * second + now.tv_nsec;
}

static long long cpu_nanoseconds(clockid_t kind) { return earlier_nanoseconds + nanoseconds_on(kind); }

int continued_clock_gettime(clockid_t kind, struct timespec* now) {
  if (own_clock_gettime(kind, now) != 0) return -1;
  const int is_cpu = kind < 0 || kind == CLOCK_PROCESS_CPUTIME_ID || kind == CLOCK_THREAD_CPUTIME_ID;
  wall_clock_readings += !is_cpu;
  const long long shown = now->tv_sec * second + now->tv_nsec + (is_cpu ? earlier_nanoseconds : -paused_nanoseconds);
  now->tv_sec = shown / second;
  now->tv_nsec = shown % second;
  return 0;
}

int continued_gettimeofday(struct timeval* now, void* zone) {
  struct timespec exact;
  if (zone) memset(zone, 0, 2 * sizeof(int));
  if (!now || continued_clock_gettime(CLOCK_REALTIME, &exact) != 0) return now ? -1 : 0;
  now->tv_sec = exact.tv_sec;
  now->tv_usec = exact.tv_nsec / 1000;
  return 0;
}

clock_t continued_clock(void) { return cpu_nanoseconds(CLOCK_PROCESS_CPUTIME_ID) / (second / CLOCKS_PER_SEC); }

/// It is too coarse for anything but a seed.
time_t noted_time(time_t* also) {
  struct timespec now;
  used_chance = 1;
  own_clock_gettime(CLOCK_REALTIME, &now);
  if (also) *also = now.tv_sec;
  return now.tv_sec;
}

long noted_getrandom(void* into, size_t size, unsigned flags) {
  used_chance = 1;
  return own_getrandom(into, size, flags);
}

unsigned noted_random_device(void) {
  unsigned drawn = 0;
  noted_getrandom(&drawn, sizeof drawn, 0);
  return drawn;
}

static void* map(size_t size) {
  void* memory = own_mmap(0, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) abort();
  return memory;
}

static void handle_crashes(void (*handler)(int));

/// The program ends as any other does, so that a crash in its exit handlers is seen.
static void leave(void) {
  handle_crashes(SIG_DFL);
  exit(0);
}

static void receive(char* into, size_t size) {
  while (size > 0) {
    if (state->next == state->received) {
      const long got = umpire_read(kInput, state->input, kPiece);
      if (got <= 0) leave();
      state->next = 0;
      state->received = (size_t)got;
    }
    const size_t piece = size < state->received - state->next ? size : state->received - state->next;
    if (into) into = (char*)memcpy(into, state->input + state->next, piece) + piece;
    state->next += piece;
    size -= piece;
  }
}

static int go_on_as_copy(void* unused) {
  (void)unused;
  _longjmp(state->paused, 1);
}

/// Returns in each copy, and never in the original. The steps are those of sandbox/box/copies.hpp.
static void pause_for_copies(void) {
  earlier_nanoseconds = cpu_nanoseconds(CLOCK_PROCESS_CPUTIME_ID);
  if (_setjmp(state->paused)) {
    if (own_prctl(PR_SET_DUMPABLE, 1L) != 0 || own_prctl(PR_SET_PDEATHSIG, (long)SIGKILL) != 0) _exit(1);
    return;
  }
  for (int kind = ITIMER_REAL; kind <= ITIMER_PROF; ++kind) {
    struct itimerval timer;
    // A copy would not have it.
    if (own_getitimer(kind, &timer) == 0 && (timer.it_value.tv_sec || timer.it_value.tv_usec)) _exit(1);
  }
  void* thread_id = 0;  // Where the C library keeps it, as its own fork() would tell the kernel.
  own_prctl(PR_GET_TID_ADDRESS, &thread_id);
  const int flags = CLONE_PARENT | SIGCHLD | (thread_id ? CLONE_CHILD_SETTID | CLONE_CHILD_CLEARTID : 0);
  if (own_prctl(PR_SET_DUMPABLE, 0L) != 0) _exit(1);
  while (own_clone(go_on_as_copy, state->copy_stack + kPage, flags, 0, (void*)0, (void*)0, thread_id) > 0) {
  }
  _exit(1);
}

static char next_frame(void) {
  char header[kHeader];
  uint32_t size = 0;
  receive(0, state->frame_left);
  for (receive(header, kHeader); header[0] == 'p';) {
    const long long paused_at = nanoseconds_on(CLOCK_MONOTONIC);
    pause_for_copies();
    receive(header, kHeader);
    paused_nanoseconds += nanoseconds_on(CLOCK_MONOTONIC) - paused_at;
  }
  memcpy(&size, header + 1, sizeof size);
  state->frame_left = size;
  return header[0];
}

static void send_frame(char kind) {
  const uint32_t size = (uint32_t)state->unsent;
  state->output[0] = kind;
  if (is_resumed && used_chance) state->output[0] = '?';
  memcpy(state->output + 1, &size, sizeof size);
  for (size_t sent = 0; sent < kHeader + size;) {
    const long written = umpire_write(kOutput, state->output + sent, kHeader + size - sent);
    if (written <= 0) _exit(0);
    sent += (size_t)written;
  }
  state->unsent = 0;
}

void umpire_expect(const char* type, int alone) { (void)type, (void)alone; }

umpire_size umpire_expect_shape(void) { return state->frame_left / sizeof(uint32_t); }

void umpire_get(void* into, umpire_size size) {
  state->frame_left -= size;
  receive((char*)into, size);
}

void umpire_put(const void* bytes, umpire_size size) {
  for (const char* rest = (const char*)bytes; size > 0;) {
    if (state->unsent == kPiece) send_frame('+');
    const size_t piece = size < kPiece - state->unsent ? size : kPiece - state->unsent;
    memcpy(state->output + kHeader + state->unsent, rest, piece);
    state->unsent += piece;
    rest += piece;
    size -= piece;
  }
}

void umpire_begin_question(int callback) { umpire_put_number(callback); }

void umpire_ask(void) {
  send_frame('Q');
  if (next_frame() != 'r') _longjmp(state->unwind, 1);
}

static int take_snapshot(void) {
  if (own_mallinfo().hblks > 0) return 0;
  own_mallopt(M_MMAP_MAX, 0);
  state->heap_end = (char*)own_sbrk(0);
  char* start = state->heap_end - (uintptr_t)state->heap_end % kPage;
  while (start > data_end && own_madvise(start - kPage, kPage, MADV_NORMAL) == 0) start -= kPage;
  state->heap_start = start;
  const size_t data_size = (size_t)(data_end - data_start);
  const size_t heap_size = (size_t)(state->heap_end - start);
  if (data_size + heap_size > kLargestSnapshot) return 0;
  state->snapshot = (char*)map(data_size + heap_size);
  memcpy(state->snapshot, data_start, data_size);
  memcpy(state->snapshot + data_size, start, heap_size);
  return 1;
}

static void restore_snapshot(void) {
  const size_t data_size = (size_t)(data_end - data_start);
  if (own_sbrk(0) != state->heap_end && own_brk(state->heap_end) != 0) _exit(0);
  memcpy(data_start, state->snapshot, data_size);
  memcpy(state->heap_start, state->snapshot + data_size, (size_t)(state->heap_end - state->heap_start));
}

static void on_crash(int number) { _longjmp(state->unwind, number); }

static void handle_crashes(void (*handler)(int)) {
  const int crashes[] = {SIGSEGV, SIGABRT, SIGFPE, SIGBUS, SIGILL};
  struct sigaction action;
  memset(&action, 0, sizeof action);
  action.sa_handler = handler;
  action.sa_flags = SA_NODEFER;
  for (size_t i = 0; i < sizeof crashes / sizeof *crashes; ++i) own_sigaction(crashes[i], &action, 0);
}

static void serve_many(int reloads) {
  // A seed or a time that was taken while loading would be put back for every game.
  const int can_restore = !(reloads && used_chance) && take_snapshot();
  if (can_restore) handle_crashes(on_crash);
  for (;;) {
    next_frame();
    const int failed = _setjmp(state->unwind);
    if (!failed) umpire_call();
    if (failed) state->unsent = 0;
    send_frame(failed ? 'F' : 'R');
    if (!reloads && !failed) continue;
    if (!can_restore) _exit(0);
    restore_snapshot();
  }
}

int serve(void) {
  const char* reuse = getenv("UMPIRE_REUSE");
  state = (struct state*)map(sizeof *state);
  is_resumed = getenv("UMPIRE_RESUMED") != 0;
  used_chance |= wall_clock_readings > 0;  // Most likely to seed a global generator.
  send_frame('L');
  if (reuse[0] != 'n') serve_many(reuse[0] == 'r');
  setvbuf(stdout, 0, _IONBF, 0);  // Debug prints must outlive a crash.
  next_frame();
  umpire_call();
  used_chance |= wall_clock_readings == 1;  // It takes two to measure a time, so that was for a seed.
  send_frame('R');
  return 0;
}
