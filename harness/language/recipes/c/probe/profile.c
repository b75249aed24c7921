// Linked with a solution that is built as usual. It samples the stack until the time or the memory in its budget is
// used, and prints where each went.

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>
#include <unwind.h>

#include "places.h"

enum { kMostSamples = 4096, kMostAddresses = 40, kMostPrinted = 24, kMicrosecondsApart = 4000 };

typedef struct {
  uintptr_t addresses[kMostAddresses];
  int count;
  /// The author's part of it, once that is looked up; and how many samples it then stands for.
  UmpireStack stack;
  long weight;
  long grown_kib;
} Sample;

static Sample samples[kMostSamples];
static int sample_count;
static double budget_seconds;
static long budget_mib;
static long peak_kib;

static _Unwind_Reason_Code add_address(struct _Unwind_Context* frame, void* data) {
  Sample* sample = data;
  int is_exact = 0;
  const uintptr_t after = _Unwind_GetIPInfo(frame, &is_exact);
  sample->addresses[sample->count++] = after - (is_exact != 0 ? 0 : 1);
  return sample->count < kMostAddresses ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static bool is_same_stack(const UmpireStack* one, const UmpireStack* other) {
  bool is_same = one->count == other->count;
  for (int i = 0; i < one->count && is_same; ++i)
    is_same = one->places[i].line == other->places[i].line && strcmp(one->places[i].file, other->places[i].file) == 0;
  return is_same;
}

static long merit_of(const Sample* sample) { return budget_mib > 0 ? sample->grown_kib : sample->weight; }

static void print_sample(const Sample* sample) {
  char places[400] = "";
  for (int i = 0; i < sample->stack.count; ++i) {
    const size_t used = strlen(places);
    snprintf(places + used, sizeof places - used, "\t%s:%d", sample->stack.places[i].file,
             sample->stack.places[i].line);
  }
  umpire_record("sample\t%ld%s", merit_of(sample), places);
}

static void print_record(void) {
  int kinds = 0;
  long total = 0;
  for (int i = 0; i < sample_count; ++i) {
    Sample sample = samples[i];
    for (int j = 0; j < sample.count; ++j) umpire_add_places(sample.addresses[j], &sample.stack);
    total += merit_of(&sample);
    int kind = 0;
    while (kind < kinds && !is_same_stack(&samples[kind].stack, &sample.stack)) ++kind;
    if (kind == kinds) {
      samples[kinds++] = sample;
    } else {
      samples[kind].weight += sample.weight;
      samples[kind].grown_kib += sample.grown_kib;
    }
  }
  for (int printed = 0; printed < kMostPrinted && printed < kinds; ++printed) {
    Sample* best = samples;
    for (int i = 0; i < kinds; ++i) best = merit_of(&samples[i]) > merit_of(best) ? &samples[i] : best;
    if (merit_of(best) > 0) print_sample(best);
    best->weight = best->grown_kib = 0;
  }
  umpire_record_depth();
  umpire_record("total\t%ld", total);
}

static void on_tick(int signal_number) {
  (void)signal_number;
  struct rusage used;
  getrusage(RUSAGE_SELF, &used);
  Sample* sample = &samples[sample_count++];
  sample->weight = 1;
  sample->grown_kib = used.ru_maxrss - peak_kib;
  peak_kib = used.ru_maxrss;
  _Unwind_Backtrace(add_address, sample);
  const double seconds = (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                         (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
  const bool is_spent = budget_mib > 0 ? peak_kib > 1024 * budget_mib : seconds > budget_seconds;
  if (is_spent) print_record();
  if (is_spent || sample_count == kMostSamples) _exit(1);
}

__attribute__((constructor(101))) static void start_sampling(void) {
  char budget[64] = "";
  FILE* file = fopen(".umpire-budget", "r");
  if (file == NULL) return;
  char* rest = fgets(budget, sizeof budget, file);
  fclose(file);
  if (rest == NULL) return;
  budget_seconds = strtod(budget, &rest);
  budget_mib = strtol(rest, NULL, 10);
  // The first use of the unwinder loads it, which a signal handler must not do.
  Sample first = {0};
  _Unwind_Backtrace(add_address, &first);
  const struct sigaction action = {.sa_handler = on_tick, .sa_flags = SA_RESTART};
  sigaction(SIGPROF, &action, NULL);
  const struct itimerval timer = {{0, kMicrosecondsApart}, {0, kMicrosecondsApart}};
  setitimer(ITIMER_PROF, &timer, NULL);
}
