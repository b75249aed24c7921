// Prints every secret, with the fewest questions that any group allows.

#include <cstdio>

int main() {
  for (int secret = 1000; secret <= 9999; ++secret) {
    const int digits = 1 << secret / 1000 | 1 << secret / 100 % 10 | 1 << secret / 10 % 10 | 1 << secret % 10;
    if (digits % 2 == 0 && __builtin_popcount(digits) == 4) std::printf("6 %d\n", secret);
  }
}
