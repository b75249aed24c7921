// Serves umpire's calls to a C or C++ function. The linker sends the start-up code here in place of `main`.

#include <linux/sched.h>
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "channel.h"
#include "snapshot.h"

void run_exit_handlers(void*) __asm__("__cxa_finalize");
int own_clone(int (*)(void*), void*, int, void*, ...) __asm__("__clone");
int own_clock_gettime(clockid_t, struct timespec*) __asm__("__real_clock_gettime");
// The linker sends the solution's calls of these here too.
int continued_clock_gettime(clockid_t, struct timespec*) __asm__("__wrap_clock_gettime");
clock_t continued_clock(void) __asm__("__wrap_clock");
int continued_gettimeofday(struct timeval*, void*) __asm__("__wrap_gettimeofday");
time_t noted_time(time_t*) __asm__("__wrap_time");
long noted_getrusage(int, void*) __asm__("__wrap_getrusage");
long noted_times(void*) __asm__("__wrap_times");
long noted_getrandom(void*, size_t, unsigned) __asm__("__wrap_getrandom");
unsigned noted_random_device(void) __asm__("__wrap__ZNSt13random_device9_M_getvalEv");
int serve(void) __asm__("__wrap_main");

enum { kInput = 3, kOutput = 4, kHeader = 5, kPiece = 65536 };

// Mapped apart from the heap and the globals, so that putting those back leaves it alone.
static struct state {
  size_t next, received, frame_left, unsent;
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
  return syscall(SYS_getrandom, into, size, flags);
}

// These start anew in a copy, so a game that asks is played from its start.
long noted_getrusage(int who, void* usage) {
  used_chance = 1;
  return syscall(SYS_getrusage, who, usage);
}

long noted_times(void* times) {
  used_chance = 1;
  return syscall(SYS_times, times);
}

unsigned noted_random_device(void) {
  unsigned drawn = 0;
  noted_getrandom(&drawn, sizeof drawn, 0);
  return drawn;
}

/// The program ends as any other does, so that a crash in its exit handlers is seen.
static void leave(void) {
  umpire_drop_snapshot();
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
    if (syscall(SYS_prctl, PR_SET_DUMPABLE, 1L) != 0 || syscall(SYS_prctl, PR_SET_PDEATHSIG, (long)SIGKILL) != 0)
      _exit(1);
    return;
  }
  for (int kind = ITIMER_REAL; kind <= ITIMER_PROF; ++kind) {
    struct itimerval timer;
    // A copy would not have it.
    if (syscall(SYS_getitimer, kind, &timer) == 0 && (timer.it_value.tv_sec || timer.it_value.tv_usec)) _exit(1);
  }
  void* thread_id = 0;  // Where the C library keeps it, as its own fork() would tell the kernel.
  syscall(SYS_prctl, PR_GET_TID_ADDRESS, &thread_id);
  const int flags = CLONE_PARENT | SIGCHLD | (thread_id ? CLONE_CHILD_SETTID | CLONE_CHILD_CLEARTID : 0);
  if (syscall(SYS_prctl, PR_SET_DUMPABLE, 0L) != 0) _exit(1);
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

void umpire_begin_call(int is_first) { (void)is_first; }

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

static void on_crash(int number) { _longjmp(state->unwind, number); }

static void serve_many(void) {
  // A seed or a time that was taken while loading would be put back for every game.
  const int can_restore = !used_chance && umpire_take_snapshot(on_crash);
  do {
    next_frame();
    const int failed = _setjmp(state->unwind);
    if (!failed) umpire_call();
    // A crash in a destructor belongs to this input, as it would in a process of its own.
    if (!failed) run_exit_handlers(0);
    if (failed) state->unsent = 0;
    send_frame(failed ? 'F' : 'R');
  } while (can_restore && umpire_restore_snapshot());
  _exit(0);
}

int serve(void) {
  const char* reuse = getenv("UMPIRE_REUSE");
  state = (struct state*)umpire_map(sizeof *state);
  is_resumed = getenv("UMPIRE_RESUMED") != 0;
  used_chance |= wall_clock_readings > 0;  // Most likely to seed a global generator.
  send_frame('L');
  if (reuse[0] != 'n') serve_many();
  setvbuf(stdout, 0, _IONBF, 0);  // Debug prints must outlive a crash.
  next_frame();
  umpire_call();
  used_chance |= wall_clock_readings == 1;  // It takes two to measure a time, so that was for a seed.
  send_frame('R');
  return 0;
}
