#include "task/driver_protocol.hpp"

#include <gtest/gtest.h>

#include "../typed.hpp"

namespace umpire {
namespace {

using namespace std::string_literals;

std::string ending_of(const std::string& payload, const Type& type, CallEnd expected) {
  std::string text;
  EXPECT_EQ(decode_call_end({FrameKind::result, payload}, type, text), expected) << text;
  return text;
}

TEST(DriverProtocol, ATableCarriesItsLongestRowThenEachRowsLength) {
  std::string payload;
  ASSERT_TRUE(encode_value(typed("bool", 2), " [ [true], [false ,true] ] ", false, payload));
  EXPECT_EQ(payload, "\2\0\0\0\2\0\0\0\1\0\0\0\1\2\0\0\0\0\1"s);
}

TEST(DriverProtocol, AValueThatDoesNotFitItsTypeIsNeverSent) {
  const std::vector<std::pair<Type, std::string>> table = {
      {typed("int", 0), "2147483648"}, {typed("int", 0), "1.5"},      {typed("long", 0), "9223372036854775808"},
      {typed("double", 0), "nan"},     {typed("int", 1), "[1,]"},     {typed("int", 1), "[1] 2"},
      {typed("int", 2), "[1]"},        {typed("string", 1), "[\"a]"}, {typed("bool", 0), "1"}};
  for (const auto& [type, line] : table) {
    std::string payload;
    EXPECT_FALSE(encode_value(type, line, false, payload)) << line;
  }
}

TEST(DriverProtocol, AResultKeepsItsType) {
  const std::string twelve = "i\x0c\0\0\0\0\0\0\0"s;
  EXPECT_EQ(ending_of(twelve, typed("int", 0), CallEnd::returned), "12");
  EXPECT_EQ(ending_of(twelve, typed("string", 0), CallEnd::returned_wrong_type), "12");
  EXPECT_EQ(ending_of("s\2\0\0\0"s + "12", typed("int", 0), CallEnd::returned_wrong_type), "\"12\"");
  EXPECT_EQ(ending_of("s\2\0\0\0a\n"s, typed("string", 0), CallEnd::returned), "a\n");
  EXPECT_EQ(ending_of("a\1\0\0\0"s + twelve, typed("int", 2), CallEnd::returned_wrong_type), "[12]");
  EXPECT_EQ(ending_of("t", typed("int", 0), CallEnd::returned_wrong_type), "true");
  EXPECT_EQ(ending_of("n", typed("int", 1), CallEnd::returned_nothing), "");
}

TEST(DriverProtocol, ALengthThatThePayloadDoesNotHoldIsGarbled) {
  for (const std::string& payload : {"a\xff\xff\xff\xff"s, "s\x09\0\0\0ab"s, "tt"s, ""s})
    ending_of(payload, typed("bool", 1), CallEnd::garbled);
}

TEST(DriverProtocol, PartsAreJoinedToTheFrameThatFollows) {
  std::string stream;
  append_frame(FrameKind::part, "ab", stream);
  append_frame(FrameKind::result, "c", stream);
  append_frame(FrameKind::result, "d", stream);
  FrameReader reader(stream);
  EXPECT_EQ(reader.next().value_or(Frame{}).payload, "abc");
  EXPECT_EQ(reader.next().value_or(Frame{}).payload, "d");
  EXPECT_FALSE(reader.next());
}

}  // namespace
}  // namespace umpire
