// Linked with a solution that is built with the sanitizers, which abort at a fault. It prints the author's line, and
// then becomes gdb, to print that line's variables from a core file.

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "core.h"
#include "places.h"

enum { kMostFrames = 200 };

static _Unwind_Reason_Code look_at(struct _Unwind_Context* frame, void* frames_seen) {
  int is_exact = 0;
  const uintptr_t after = _Unwind_GetIPInfo(frame, &is_exact);
  const uintptr_t address = after - (is_exact != 0 ? 0 : 1);
  UmpireStack stack = {0};
  umpire_add_places(address, &stack);
  if (stack.count == 0) return ++*(int*)frames_seen < kMostFrames ? _URC_NO_REASON : _URC_END_OF_STACK;
  umpire_record("at\t%s:%d", stack.places[0].file, stack.places[0].line);
  umpire_record_depth();
  const char* debugger = getenv("UMPIRE_DEBUGGER");
  if (debugger != NULL && access(debugger, X_OK) == 0 && umpire_write_core(".core", frame, address)) {
    const char* environment[] = {"LD_PRELOAD=" UMPIRE_HELPERS "/no_sleep.so", "LC_ALL=C.UTF-8", NULL};
    execle(debugger, debugger, "-nx", "-batch", "-iex", "set auto-load off", "-iex", "set auto-solib-add off", "-x",
           UMPIRE_HELPERS "/umpire_values.py", "-ex", "quit 1", UMPIRE_PROGRAM, ".core", (char*)NULL, environment);
  }
  return _URC_END_OF_STACK;
}

static void on_abort(int signal_number) {
  (void)signal_number;
  int frames_seen = 0;
  _Unwind_Backtrace(look_at, &frames_seen);
  _exit(1);
}

__attribute__((constructor(101))) static void watch_for_abort(void) {
  // The solution's own stack may be full, and the sanitizer's spare one is too small to read debugging data on.
  static char spare[1 << 20];
  const stack_t stack = {.ss_sp = spare, .ss_size = sizeof spare};
  sigaltstack(&stack, NULL);
  const struct sigaction action = {.sa_handler = on_abort, .sa_flags = SA_ONSTACK};
  sigaction(SIGABRT, &action, NULL);
}
