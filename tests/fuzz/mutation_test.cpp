// A quick, seeded stand-in for `./dev fuzz` that runs with every test.

#include <gtest/gtest.h>

#include <random>

#include "parsers.hpp"

namespace umpire {
namespace {

std::string mutated(const Strings& seeds, std::mt19937& random) {
  std::string text = seeds[random() % seeds.size()];
  for (auto edits = random() % 4; edits > 0; --edits) {
    const std::string& donor = seeds[random() % seeds.size()];
    const std::string piece = random() % 4 == 0 ? std::string(1, static_cast<char>(random()))
                                                : donor.substr(random() % donor.size(), random() % 6);
    text.replace(random() % (text.size() + 1), random() % 4, piece);
  }
  return text;
}

TEST(Parsers, HoldUpUnderMutation) {
  for (const FuzzedParser& parser : fuzzed_parsers()) {
    std::mt19937 random(1);
    for (int round = 0; round < 300; ++round) {
      const std::string input = mutated(parser.seeds, random);
      ASSERT_TRUE(parser.holds_up(input)) << parser.name << ": " << testing::PrintToString(input);
    }
  }
}

}  // namespace
}  // namespace umpire
