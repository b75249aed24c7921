#include "verify/mutants.hpp"

#include <gmock/gmock.h>

namespace umpire {
namespace {

Strings mutants_of(const std::string& source, const std::string& language) {
  Strings mutants;
  for (const Mutation& mutation : mutations_of(source, language)) mutants.push_back(mutation.applied_to(source));
  return mutants;
}

TEST(Mutants, EachHasOneUsualMistake) {
  EXPECT_THAT(mutants_of("if (i<n) sum += a[i];", "cpp"),
              testing::ElementsAre("if (0 && i<n) sum += a[i];", "if (i<=n) sum += a[i];", "if (i<n) sum = a[i];"));
  EXPECT_THAT(mutants_of("long long a[100005];", "c"),
              testing::ElementsAre("int a[100005];", "long long a[(100005 / 2)];"));
  EXPECT_THAT(mutants_of("std::fill(a, b, x); seen.clear();", "cpp"),
              testing::ElementsAre("; seen.clear();", "std::fill(a, b, x); ;"));
  EXPECT_THAT(mutants_of("x = n - 1 or max(a)", "python3"),
              testing::ElementsAre("x = n  or max(a)", "x = n - (1 + 1) or max(a)", "x = n - 1 and max(a)",
                                   "x = n - 1 or min(a)"));
}

TEST(Mutants, WhatOnlyLooksLikeCodeIsLeftAlone) {
  EXPECT_THAT(mutants_of("#include <map>\nmap<int, vector<int>> maximum; // a < 1\ncout << \"a < 1\" << 0.5;", "cpp"),
              testing::IsEmpty());
  EXPECT_THAT(mutants_of("from bisect import bisect_left\nx >>= y", "python3"), testing::IsEmpty());
  EXPECT_THAT(mutants_of("a < b and c > d", "python3"), testing::SizeIs(3));
}

TEST(Mutants, OneIsNamedByItsLineAndWhatStandsAroundIt) {
  const std::string source =
      "x\n  for (; some_long_name_that_is_cut + index < n;) f(); // 여기는 긴 주석이라서 잘립니다";
  const Mutation mutation = mutations_of(source, "cpp").at(0);
  EXPECT_EQ(mutation.line_in(source), 2U);
  EXPECT_EQ(mutation.description(source), "`+ index < n;) f(); // 여기는 긴` → `+ index <= n;) f(); // 여기는 긴`");
}

}  // namespace
}  // namespace umpire
