#include <gtest/gtest.h>

#include "support/encoding.hpp"
#include "support/table.hpp"

namespace umpire {

TEST(Encoding, TextIsTheSameHoweverItWasSaved) {
  for (const std::string& saved :
       Strings{"가\r\n", "\xEF\xBB\xBF가\n", "\xB0\xA1\r\n", std::string("\xFF\xFE\x00\xAC\n\x00", 6)}) {
    EXPECT_EQ(decode_text(saved), "가\n");
  }
  EXPECT_FALSE(decode_text(std::string("\x00\x01\x02\x03\xff", 5)));
}

TEST(Encoding, ADeclaredOneWinsWhereTheBytesFitIt) {
  EXPECT_EQ(decode_text("25\xB0\x43", "cp1252"), "25°C");
  EXPECT_NE(decode_text("25\xB0\x43"), "25°C");
  EXPECT_EQ(decode_text("\xC4\xE0", "cp1251"), "Да");
  EXPECT_EQ(decode_text("\xB0\xA1", "utf-8"), "가");
  EXPECT_EQ(decode_text("가", "no-such-encoding"), "가");
}

TEST(Encoding, Windows1252AndEitherByteOrderNeedNoDeclaration) {
  EXPECT_EQ(decode_text("M\xFCller \x93ok\x94"), "Müller “ok”");
  EXPECT_EQ(decode_text(std::string("\xFE\xFF\xAC\x00", 4)), "가");
  EXPECT_EQ(decode_text("caf\xE9"), "café");
  EXPECT_EQ(decode_text(""), "");
}

TEST(Encoding, NamesMatchAcrossWidthsSpacesAndDecomposedHangul) {
  EXPECT_EQ(decode_name("\u1103\u1161\u1110\u1173"), "다트");
  EXPECT_EQ(fold_name("［1차］\u2005다트 Ｇame"), fold_name("[1차] 다트game"));
}

TEST(Encoding, AnExcerptNeverSplitsACharacter) {
  for (size_t most = 0; most < 9; ++most) EXPECT_FALSE(contains(excerpt("가나다", most), "\uFFFD"));
}

TEST(Numbers, OnlyFiniteDecimalsAreNumbers) {
  EXPECT_EQ(parse_number("-1.5e2"), -150);
  for (const char* text : {"nan", "inf", "0x10", "1e999", "1 ", ""}) EXPECT_FALSE(parse_number(text)) << text;
}

TEST(Table, SeparatorsInsideQuotesAndBracketsStayInTheirCell) {
  const std::vector<TableRow> rows = parse_table("a,b,c\n\n[1, 2],\"x,y\",\"say \"\"hi\"\"\"\n");
  ASSERT_EQ(rows.size(), 2U);
  EXPECT_EQ(rows[1].cells, (Strings{"[1, 2]", "\"x,y\"", "say \"hi\""}));
  EXPECT_EQ(rows[1].line, 3U);
}

}  // namespace umpire
