// What the probes share: the budget that umpire gives them, and the author's lines behind an address.
// docs/diagnosis.md has the form of what they print.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define UMPIRE_HELPERS "../program/.umpire"
#define UMPIRE_PROGRAM "../program/solution"

enum { kMostPlaces = 6 };

/// A line of the author's.
typedef struct {
  const char* file;
  int line;
} UmpirePlace;

/// The author's lines on a stack, the innermost first, and each once.
typedef struct {
  UmpirePlace places[kMostPlaces];
  int count;
} UmpireStack;

/// Adds those of one address, which are several if calls were inlined there.
void umpire_add_places(uintptr_t address, UmpireStack* stack);

/// Prints a line of the record, with no lock or buffer that the solution may hold.
__attribute__((format(printf, 1, 2))) void umpire_record(const char* format, ...);

/// Prints how many calls are on this thread's stack, up to a limit.
void umpire_record_depth(void);
