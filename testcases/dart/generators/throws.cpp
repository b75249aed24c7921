// Usage: throws RULE SEED. Prints one record that tests the rule. The seed also picks which throws
// the rule applies to, so that consecutive seeds cover every placing.

#include <cstdio>
#include <random>
#include <string>

int main(int argc, char** argv) {
  if (argc != 3) return 1;
  const std::string rule = argv[1];
  const unsigned long seed = std::stoul(argv[2]);
  std::mt19937 random(seed * 1000 + rule.size() * 31 + rule[0]);
  const unsigned long chosen = rule == "double" ? 1U << (seed % 3) : seed % 7 + 1;
  unsigned long options = seed;
  for (unsigned long place = 0; place < 3; ++place, options /= 3) {
    const bool applies = ((chosen >> place) & 1U) != 0;
    unsigned long points = random() % (rule == "stacking" ? 10 : 9) + 1;
    if (applies && rule == "ten") points = 10;
    if (applies && rule == "zero") points = 0;
    std::printf("%lu%c", points, "SDT"[random() % 3]);
    if (applies && rule == "negate") std::putchar('#');
    if (applies && rule == "double") std::putchar('*');
    if (rule == "stacking" && options % 3 != 0) std::putchar(options % 3 == 1 ? '*' : '#');
  }
  std::putchar('\n');
}
