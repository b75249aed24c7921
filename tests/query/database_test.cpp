#include <gmock/gmock.h>

#include "query/maker.hpp"
#include "query/shrink.hpp"
#include "support/errors.hpp"

namespace umpire::query {
namespace {

using testing::HasSubstr;

constexpr const char* kShop = R"(
  CREATE TABLE sale (id INT PRIMARY KEY, shop INT NOT NULL, price DECIMAL(5, 2) CHECK (price > 0), kind ENUM('a', 'b'),
                     opened DATE, closed DATETIME, parent INT REFERENCES sale, FOREIGN KEY (shop) REFERENCES `shop` (id));
  CREATE TABLE IF NOT EXISTS `shop` (`id` INT NOT NULL AUTO_INCREMENT, name VARCHAR(5) UNIQUE, PRIMARY KEY (id)) ENGINE=InnoDB;
  INSERT INTO shop (name, id) VALUES ('North', '1'), (NULL, 2);)";

Schema shop_schema(const Strings& rules = {}) {
  Schema schema = read_schema(kShop).schema;
  for (const std::string& rule : rules) add_rule(schema, sql_tokens(rule));
  return schema;
}

std::string database_fault(const std::string& text, const Strings& rules = {}) {
  return fault_in_database(shop_schema(rules), text).value_or("").english();
}

std::string refusal_of(const std::function<void()>& act) {
  try {
    act();
  } catch (const UserError& error) {
    return error.what();
  }
  return "";
}

TEST(SqlSchema, GivesItsExampleRowsAsACase) {
  EXPECT_THAT(read_schema(kShop).example, HasSubstr("shop\n| id | name  |\n| 1  | North |\n| 2  | NULL  |\n"));
  EXPECT_EQ(read_schema(read_schema(kShop).definitions).definitions, read_schema(kShop).definitions);
}

TEST(SqlSchema, RefusesWhatItCannotKeepTo) {
  EXPECT_THAT(refusal_of([] { read_schema("CREATE TABLE t (\na BLOB)"); }),
              HasSubstr("line 2: `a` has the type `BLOB`"));
  EXPECT_THAT(refusal_of([] { read_schema("CREATE TABLE t (a INT REFERENCES u)"); }), HasSubstr("no table `u`"));
  for (const char* rule :
       {"price > 1 or price < 0", "price + 1 > id", "name like 'a%'", "shop.id < sale.id", "", "in", "if", "len("})
    EXPECT_NE(refusal_of([&] { shop_schema({rule}); }), "") << rule;
}

TEST(SqlSchema, KeepsEveryCheckAndFillsWhatAnInsertLeavesOut) {
  const SchemaFile file = read_schema(
      "CREATE TABLE t (id INT AUTO_INCREMENT UNIQUE, a INT DEFAULT -1 CHECK (a >= -1) CHECK (a <= 3),"
      " k ENUM('x', 'y', 'z') CHECK (k IN ('x', 'w')), n VARCHAR(9) UNIQUE); INSERT INTO t (k) VALUES ('x'), (NULL)");
  EXPECT_THAT(file.example, HasSubstr("| 2  | -1 | NULL |"));
  for (const char* text :
       {"t\n|id|a\n|1|4", "t\n|id|k\n|1|y", "t\n|id|k\n|1|w", "t\n|a\n|1", "t\n|id|n\n|1|cafe\n|2|Café"})
    EXPECT_TRUE(fault_in_database(file.schema, text)) << text;
  EXPECT_THAT(refusal_of([] { read_schema("CREATE TABLE t (a INT, b INT AS (a * 2))"); }), HasSubstr("generated"));
  EXPECT_THAT(refusal_of([] { read_schema("CREATE TABLE t (a DATE); INSERT INTO t VALUES (NOW())"); }),
              HasSubstr("no constant"));
}

TEST(SqlDatabase, MustObeyItsKeysAndRules) {
  const std::string shop = "shop\n|id|name|\n|1|North|\n";
  EXPECT_EQ(database_fault(shop + "sale\n|id|shop|opened|\n|1|1|2024/2/29|"), "");
  EXPECT_THAT(database_fault(shop + "|2|north|"), HasSubstr("same `name`"));
  EXPECT_THAT(database_fault(shop + "sale\n|id|shop|\n|1|7|"), HasSubstr("no row of `shop`"));
  EXPECT_THAT(database_fault(shop + "sale\n|id|\n|1|"), HasSubstr("may not be NULL"));
  EXPECT_THAT(database_fault(shop + "sale\n|id|shop|price|\n|1|1|0|"), HasSubstr("price > 0"));
  EXPECT_THAT(database_fault(shop + "sale\n|id|shop|opened|\n|1|1|2023-02-29|"), HasSubstr("not of the type"));
  EXPECT_THAT(database_fault(shop, {"2 <= shop.id[i] <= 10^3"}), HasSubstr("`id` is 1"));
  EXPECT_THAT(database_fault(shop, {"len(sale) >= 1"}), HasSubstr("0 rows"));
}

TEST(DatabaseMaker, NearlyAlwaysMakesAValidOneThatSurvivesItsText) {
  const Schema schema = shop_schema({"opened <= closed", "price between 1 and 20", "distinct(shop, kind)"});
  const DatabaseMaker maker(schema, {}, {});
  size_t made = 0;
  for (uint64_t seed = 0; seed < 100; ++seed) {
    const std::optional<Database> database = maker.make(1 + seed % 9, seed);
    if (!database) continue;
    ++made;
    EXPECT_EQ(read_database(schema, database_text(schema, *database)), *database);
  }
  EXPECT_GE(made, 90);
}

TEST(DatabaseMaker, TakesBothSidesOfEachBoundary) {
  const Schema schema = shop_schema();
  const DatabaseMaker maker(
      schema, {}, {"SELECT MONTH(opened) AS m FROM sale s WHERE s.id >= 70 AND YEAR(opened) = 2024 HAVING m = 2"});
  EXPECT_EQ(row_text(maker.boundaries_of(0, 0)), "69 | 70 | 71");
  EXPECT_EQ(row_text(maker.boundaries_of(0, 4)),
            "2023-02-15 | 2024-01-31 | 2024-02-01 | 2024-02-15 | 2024-02-29 | 2024-03-01");
}

TEST(DatabaseShrinking, LeavesOnlyTheRowsThatFailAndTheirParents) {
  const Schema schema = shop_schema();
  std::string smallest = "shop\n|id|\n|1|\n|2|\n|3|\nsale\n|id|shop|\n|5|1|\n|77|2|\n|6|2|\n|88|3|\n";
  shrink_database(schema, read_database(schema, smallest), [&](const Strings& inputs) -> std::optional<size_t> {
    const auto found = std::ranges::find_if(
        inputs, [](const std::string& text) { return contains(text, "77") && contains(text, "88"); });
    if (found == inputs.end()) return {};
    smallest = *found;
    return found - inputs.begin();
  });
  EXPECT_EQ(row_count(read_database(schema, smallest)), 3);
  EXPECT_EQ(database_fault(smallest), "");
}

}  // namespace
}  // namespace umpire::query
