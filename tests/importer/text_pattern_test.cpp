#include "importer/text_pattern.hpp"

#include <gtest/gtest.h>

namespace umpire {
namespace {

TEST(TextPattern, OfItemsHasTheirFields) {
  EXPECT_EQ(pattern_like_items({"05:34 0148 IN", "22:59 5961 OUT"}), "{hh:mm} (0148|5961) (IN|OUT)");
  EXPECT_EQ(pattern_like_items({"I 16", "I -5", "D 1", "D -1"}), "(D (-1|1)|I {-5..16})");
  EXPECT_EQ(pattern_like_items({"put 3 4", "put 9 1", "undo"}), "(put {3..9} {1..4}|undo)");
  EXPECT_EQ(pattern_like_items({"2019.03.01 A", "2021.12.28 B"}), R"({2019..2021}\.{01..12}\.{01..28} (A|B))");
  EXPECT_EQ(pattern_like_items({"A~B=0", "C~A>2"}), "[AC][~][AB][=>][02]");
}

TEST(TextPattern, OfLoneTextsHasTheirKindsOfWord) {
  EXPECT_EQ(pattern_like_texts({"([])", "{}"}), R"([\(\)\[\]\{\}]+)");
  EXPECT_EQ(pattern_like_texts({"quick brown fox"}), "[a-z]+( [a-z]+)+");
  EXPECT_EQ(pattern_like_texts({"3 + 40 - 7"}), R"({3..40}( (-|\+) {3..40})+)");
  EXPECT_EQ(pattern_like_texts({"34:33", "10:55"}), "{mm:ss}");
  EXPECT_EQ(pattern_of_same_pieces({"one4two", "4"}), "(4|one|two)+");
}

}  // namespace
}  // namespace umpire
