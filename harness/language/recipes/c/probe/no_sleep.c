// Preloaded into gdb, which tries to start iconv. The sandbox refuses that, and gdb would sleep 15 s between its tries.

#include <unistd.h>

unsigned sleep(unsigned seconds) {
  (void)seconds;
  return 0;
}
