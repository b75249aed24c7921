#include "places.h"

#include <backtrace.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <unwind.h>

enum { kLongestLine = 512, kMostCounted = 100000 };

static void ignore_error(void* data, const char* message, int number) { (void)data, (void)message, (void)number; }

static int add_place(void* data, uintptr_t address, const char* path, int line, const char* function) {
  (void)address, (void)function;
  UmpireStack* stack = data;
  if (path == NULL || line == 0 || stack->count == kMostPlaces) return 0;
  const char* slash = strrchr(path, '/');
  const char* file = slash != NULL ? slash + 1 : path;
  for (int i = 0; i < stack->count; ++i) {
    if (stack->places[i].line == line && strcmp(stack->places[i].file, file) == 0) return 0;
  }
  char copy[kLongestLine];
  snprintf(copy, sizeof copy, UMPIRE_HELPERS "/sources/%s", file);
  if (access(copy, F_OK) == 0) stack->places[stack->count++] = (UmpirePlace){file, line};
  return 0;
}

void umpire_add_places(uintptr_t address, UmpireStack* stack) {
  static struct backtrace_state* state;
  if (state == NULL) state = backtrace_create_state(UMPIRE_PROGRAM, 0, ignore_error, NULL);
  backtrace_pcinfo(state, address, add_place, ignore_error, stack);
}

void umpire_record(const char* format, ...) {
  char fields[kLongestLine];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(fields, sizeof fields, format, arguments);  // NOLINT(clang-analyzer-valist.Uninitialized)
  va_end(arguments);
  dprintf(STDERR_FILENO, "\numpire-probe\t%s\n", fields);
}

static _Unwind_Reason_Code count_call(struct _Unwind_Context* frame, void* count) {
  (void)frame;
  return ++*(int*)count < kMostCounted ? _URC_NO_REASON : _URC_END_OF_STACK;
}

void umpire_record_depth(void) {
  int count = 0;
  _Unwind_Backtrace(count_call, &count);
  umpire_record("depth\t%d", count);
}
