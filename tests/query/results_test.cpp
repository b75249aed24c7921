#include "query/results.hpp"

#include <gmock/gmock.h>

namespace umpire::query {
namespace {

std::string difference(const std::string& expected, const std::string& actual, const ResultRules& rules = {}) {
  Table wanted = read_result(expected);
  Table given = read_result(actual);
  return compare_results(wanted, given, rules).value_or("").english();
}

TEST(TableText, KeepsEveryValueAsItWas) {
  Table table{"", {"a", "NULL"}};
  for (const char* text : {"NULL", "", " x", "a|b", "it's", "'x'", "12", "007", "두 줄\n둘", "--", "a\\n", "~"})
    table.rows.push_back({{{Cell::Kind::text, text}, {}}});
  table.rows.push_back({{{Cell::Kind::number, "-1.50"}, {Cell::Kind::number, "1e20"}}, true});
  const Table read = read_result(table_text(table));
  EXPECT_EQ(read.columns, table.columns);
  EXPECT_TRUE(std::ranges::equal(read.rows, table.rows, {}, &Table::Row::cells, &Table::Row::cells))
      << table_text(read);
  EXPECT_TRUE(read.rows.back().ties);
}

TEST(TableText, MayBePastedFromASite) {
  const std::vector<Table> tables =
      read_tables("Person table:\n+----+\n| id |\n+----+\n| 1  |\n+----+\n\n`B`\n|x|y\n|---|---|\n|null|z\n");
  ASSERT_EQ(tables.size(), 2);
  EXPECT_EQ(tables[0].name + tables[1].name, "PersonB");
  EXPECT_EQ(row_text(tables[1].rows.at(0).cells), "NULL | z");
}

TEST(Results, AreComparedByTypedValues) {
  EXPECT_EQ(difference("|a|\n|3|\n|0.3|", "|b|\n|3.0000|\n|0.30000000000000004|"), "");
  EXPECT_EQ(difference("|a|\n|3|", "|a|\n|'3'|"), "");
  EXPECT_NE(difference("|a|\n|3|", "|a|\n|03|"), "");
  EXPECT_NE(difference("|a|\n|'3.0'|", "|a|\n|'3'|"), "");
  EXPECT_NE(difference("|a|\n|9007199254740993|", "|a|\n|9007199254740992|"), "");
  EXPECT_NE(difference("|a|\n|dog|", "|a|\n|Dog|"), "");
  EXPECT_EQ(difference("|a|\n|NULL|", "|a|\n|'NULL'|"), "expected the row `NULL`, got `'NULL'`");
  EXPECT_EQ(difference("|a|\n|1|\n|1|", "|a|\n|1|"), "the row `1` is missing");
}

TEST(Results, MayHaveRowsThatTieInEitherOrder) {
  const std::string expected = "|a|\n|x|\n|y|\n|z| ~\n";
  EXPECT_EQ(difference(expected, "|a|\n|x|\n|z|\n|y|"), "");
  EXPECT_THAT(difference(expected, "|a|\n|y|\n|x|\n|z|"), testing::HasSubstr("`x` must come before `y`"));
  EXPECT_EQ(difference(expected, "|a|\n|y|\n|x|\n|z|", {.takes_any_order = true}), "");
  EXPECT_EQ(difference("|a| ~\n|x|\n|y|", "|a|\n|y|\n|x|"), "");
}

TEST(Results, HaveNamesOnlyWhereTheyCount) {
  EXPECT_EQ(difference("|a|fee|", "|b|FEE|", {{"fee"}}), "");
  EXPECT_EQ(difference("|a|fee|", "|b|FEE|", {{"*"}}), "column 1 must be named `a`, and not `b`");
  EXPECT_EQ(difference("|a|fee|", "|a|"), "expected 2 columns, got 1");
}

TEST(Results, GetTheirTiesFromTwoOppositeOrders) {
  Table rising = read_result("|a|\n|1|\n|2|\n|3|\n|4|\n|5|");
  mark_ties(rising, read_result("|a|\n|3|\n|2|\n|1|\n|4|\n|5|"));
  EXPECT_EQ(table_text(rising), "| a |\n| 1 |\n| 2 | ~\n| 3 | ~\n| 4 |\n| 5 |\n");
}

}  // namespace
}  // namespace umpire::query
