// Usage: game [N fixed|adaptive] SEED. With only a seed, it makes a game that a person can win.

#include <cstdio>
#include <random>
#include <string>

int main(int argc, char** argv) {
  if (argc != 2 && argc != 4) return 1;
  const unsigned long questions = argc == 4 ? std::stoul(argv[1]) : 33;
  std::mt19937 random(std::stoul(argv[argc - 1]) * 4001 + questions);
  if (argc == 4 && std::string(argv[2]) == "adaptive") {
    std::printf("%lu adaptive %lu\n", questions, random() % 1000000);
    return 0;
  }
  std::string digits = "123456789";
  for (size_t place = 0; place < 4; ++place) std::swap(digits[place], digits[place + random() % (9 - place)]);
  std::printf("%lu %.4s\n", questions, digits.c_str());
}
