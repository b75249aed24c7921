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
  EXPECT_EQ(decode_text("25\xB0\x43", "CP949"), "25캜");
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

TEST(Encoding, WesternTextIsNeverHangulAndOtherScriptsAreInDoubt) {
  EXPECT_EQ(decode_text("O\x92"
                        "Brien, \xC4rger, Concei\xE7\xE3o"),
            "O’Brien, Ärger, Conceição");
  EXPECT_EQ(decode_text("a_\xB1\xE8.py"), "a_김.py");
  EXPECT_EQ(decode_text("CONCEI\xC7\xC3O"), "CONCEIÇÃO");
  EXPECT_TRUE(is_encoding_in_doubt("\xA3ukasz Wa\xB3\xEAsa"));
  EXPECT_TRUE(is_encoding_in_doubt("\xD0\xD5\xC3\xFB,\xC0\xEE\xC3\xF7,\xCD\xF5\xCE\xB0"));
  EXPECT_EQ(decode_text("\x8C\x63\xB9\xE6\xB0\xA2\xC7\xCF"), "똠방각하");
  EXPECT_TRUE(is_encoding_in_doubt("\xCF\xF0\xE8\xE2\xE5\xF2 \xEC\xE8\xF0"));
}

}  // namespace umpire
