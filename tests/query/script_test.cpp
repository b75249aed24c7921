#include "query/script.hpp"

#include <gmock/gmock.h>

#include "query/dialect.hpp"

namespace umpire::query {
namespace {

std::string script_fault(const std::string& text) {
  const std::optional<ScriptFault> fault = fault_in_script(statements_in(text));
  return fault ? std::to_string(fault->line) + ": " + fault->what.english() : "";
}

std::string on_mariadb(const std::string& text) { return for_mariadb(sql_tokens(text)); }

TEST(Script, IsSplitOutsideCommentsAndStrings) {
  const Statements statements = statements_in("-- a; b\nSET @x := 1; # c;\n/* d;\n*/ SELECT ';', `a;b`, 1--1;;\n--\n");
  ASSERT_EQ(statements.size(), 2);
  EXPECT_EQ(sql_text(statements[1]), "SELECT ';', `a;b`, 1--1");
  EXPECT_EQ(statements[1][0].line, 4);
}

TEST(Script, MayOnlyRead) {
  using testing::HasSubstr;
  EXPECT_EQ(script_fault("SET @h = -1; WITH a AS (SELECT 1) SELECT * FROM a"), "");
  EXPECT_THAT(script_fault("SELECT 1;\nDELETE FROM t"), HasSubstr("2: a statement must start with"));
  EXPECT_THAT(script_fault("SET @@sql_mode = ''; SELECT 1"), HasSubstr("starts with `SET`"));
  EXPECT_THAT(script_fault("-- nothing"), HasSubstr("must end with a SELECT"));
}

TEST(Script, ForOracleIsNamedAsSuch) {
  for (const char* text : {"SELECT NVL(a, 0) FROM t", "SELECT * FROM t WHERE ROWNUM = 1", "SELECT a || '-' || b FROM t",
                           "SELECT a FROM t FETCH FIRST 1 ROWS ONLY"})
    EXPECT_THAT(script_fault(text), testing::HasSubstr("Oracle")) << text;
  EXPECT_EQ(
      script_fault("SELECT 'NVL(', RANK() OVER (ORDER BY a) AS rownum FROM t WHERE a = 'x' || 'y' = b ORDER BY rownum"),
      "");
}

TEST(Script, BreaksTiesOnlyInTheOutermostOrder) {
  EXPECT_FALSE(is_ordered(sql_tokens("SELECT RANK() OVER (ORDER BY a) FROM (SELECT a FROM t ORDER BY a) x")));
  EXPECT_EQ(sql_text(with_ties_broken(sql_tokens("SELECT a, b FROM t ORDER BY c LIMIT 3"), 2, true)),
            "SELECT a, b FROM t ORDER BY c, 1 DESC, 2 DESC LIMIT 3");
}

TEST(Dialect, MakesMariaDbDoAsMySqlDoes) {
  EXPECT_EQ(on_mariadb("SELECT a FROM t GROUP BY a"), "SELECT a FROM t GROUP BY a ORDER BY NULL");
  EXPECT_EQ(on_mariadb("SELECT * FROM (SELECT a FROM t ORDER BY a) x"),
            "SELECT * FROM (SELECT a FROM t ORDER BY a LIMIT 18446744073709551615) x");
  EXPECT_EQ(on_mariadb("SELECT LAG(a, 1, 0) OVER w FROM t"),
            "SELECT IF(LAG(1,  1) OVER w IS NULL,  0, LAG(a,  1) OVER w) FROM t");
  EXPECT_EQ(lacking_in_mariadb(sql_tokens("SELECT ANY_VALUE(a), REGEXP_LIKE(a, 'x', 'c') FROM t"), ""), "");
  EXPECT_EQ(lacking_in_mariadb(sql_tokens("SELECT * FROM t, LATERAL (SELECT a) x"), ""), "LATERAL");
}

TEST(Dialect, SpellsOutAnAggregatesAliasOnlyWithinAnExpression) {
  EXPECT_EQ(on_mariadb("SELECT SUM(v) s FROM t ORDER BY s DESC, ROUND(s), MAX(s)"),
            "SELECT SUM(v) s FROM t ORDER BY s DESC, ROUND((SUM(v))), MAX(s)");
  EXPECT_EQ(on_mariadb("SELECT SUM(v) AS v FROM t ORDER BY -v"), "SELECT SUM(v) AS v FROM t ORDER BY -v");
}

TEST(Script, MayCallAColumnRownum) {
  EXPECT_EQ(script_fault("SELECT @n := @n + 1 rownum, v - 1 minus FROM t ORDER BY rownum"), "");
  EXPECT_THAT(script_fault("SELECT ROWNUM, a FROM t"), testing::HasSubstr("Oracle"));
}

}  // namespace
}  // namespace umpire::query
