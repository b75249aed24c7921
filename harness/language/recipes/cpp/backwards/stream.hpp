#pragma once

// Takes the place of testlib's input stream and of its `ensure`. The rest of testlib stays as it is.

#include <climits>
#include <vector>

#include "reads.hpp"

namespace backwards {

extern "C" int validator_main(int, char**) asm("main");

/// The name that a validator gives to what it reads. It is made where the read is, and so tells the reads apart.
struct Name {
  __attribute__((noinline)) Name(const char* name = "") : key(key_of(__builtin_return_address(0), name)) {}
  __attribute__((noinline)) Name(const std::string& name) : key(key_of(__builtin_return_address(0), name.c_str())) {}

  /// A function of the validator's own may read for several names, and a name may hold an index.
  static uint64_t key_of(const void* place, const char* name) {
    auto key = reinterpret_cast<uintptr_t>(place);
    for (; *name != '\0'; ++name) key = *name >= '0' && *name <= '9' ? key : 131 * key + *name;
    return key;
  }

  uint64_t key;
};

/// A pattern in any of the forms that testlib takes.
struct PatternText {
  PatternText(const char* given) : text(given) {}
  PatternText(std::string given) : text(std::move(given)) {}
  template <class Pattern, class = decltype(std::declval<Pattern>().src())>
  PatternText(const Pattern& given) : text(given.src()) {}

  std::string text;
};

/// The reads of testlib's `InStream` that validators use. One that uses another does not compile against this.
class Stream {
 public:
  int readInt(int least = INT_MIN, int most = INT_MAX, Name name = {}) {
    return static_cast<int>(backwards::number(name.key, least, most));
  }
  int readInteger(int least = INT_MIN, int most = INT_MAX, Name name = {}) { return readInt(least, most, name); }
  long long readLong(Int least = LLONG_MIN, Int most = LLONG_MAX, Name name = {}) {
    return static_cast<long long>(backwards::number(name.key, least, most));
  }
  unsigned long long readUnsignedLong(Int least = 0, Int most = ULLONG_MAX, Name name = {}) {
    return readLong(least, most, name);
  }
  double readStrictDouble(double least, double most, int fewest_decimals, int most_decimals, Name name = {}) {
    return backwards::real(name.key, least, most, std::max(fewest_decimals, std::min(most_decimals, 2)));
  }
  double readDouble(double least = -1e9, double most = 1e9, Name name = {}) {
    return readStrictDouble(least, most, 2, 2, name);
  }
  double readReal(double least = -1e9, double most = 1e9, Name name = {}) { return readDouble(least, most, name); }

  std::string readToken(const PatternText& pattern = "[!-~]+", Name name = {}) {
    return backwards::token(name.key, pattern.text, " \r\n");
  }
  std::string readWord(const PatternText& pattern = "[!-~]+", Name name = {}) { return readToken(pattern, name); }
  std::string readLine(const PatternText& pattern = "[\\ -~]*", Name name = {}) {
    std::string line = backwards::token(name.key, pattern.text, "\r\n");
    readEoln();
    return line;
  }
  std::string readString(const PatternText& pattern = "[\\ -~]*", Name name = {}) { return readLine(pattern, name); }

  std::vector<int> readInts(int count, int least = INT_MIN, int most = INT_MAX, Name name = {}, int = 1) {
    return spaced<int>(count, [&] { return readInt(least, most, name); });
  }
  std::vector<int> readIntegers(int count, int least = INT_MIN, int most = INT_MAX, Name name = {}, int = 1) {
    return readInts(count, least, most, name);
  }
  std::vector<long long> readLongs(int count, Int least = LLONG_MIN, Int most = LLONG_MAX, Name name = {}, int = 1) {
    return spaced<long long>(count, [&] { return readLong(least, most, name); });
  }
  std::vector<double> readDoubles(int count, double least, double most, Name name = {}, int = 1) {
    return spaced<double>(count, [&] { return readDouble(least, most, name); });
  }
  std::vector<std::string> readTokens(int count, const PatternText& pattern = "[!-~]+", Name name = {}, int = 1) {
    return spaced<std::string>(count, [&] { return readToken(pattern, name); });
  }

  char readChar(char wanted) {
    backwards::separator(wanted);
    return wanted;
  }
  char readSpace() { return readChar(' '); }
  void readEoln() { readChar('\n'); }
  void readEof() {}
  void skipBlanks() {}
  bool eof(Name name = {}) { return backwards::is_at_end(name.key); }
  bool seekEof(Name name = {}) { return eof(name); }

  template <class... Said>
  static void backwards_ensure(bool holds, const Said&...) {
    backwards::require(holds);
  }
  static void backwards_test_case(int) { backwards::note_test_number(); }

 private:
  template <class Item, class Read>
  std::vector<Item> spaced(int count, const Read& read) {
    std::vector<Item> items;
    for (int i = 0; i < count; ++i) {
      if (i > 0) readSpace();
      items.push_back(read());
    }
    return items;
  }
};

inline Stream stream;

}  // namespace backwards

template <class... Said>
void backwards_ensure(bool holds, const Said&...) {
  backwards::Stream::backwards_ensure(holds);
}
inline void backwards_test_case(int number) { backwards::Stream::backwards_test_case(number); }

#undef ensure
#undef ensure_ext
#define ensure(condition) backwards_ensure(static_cast<bool>(condition))
#define ensure_ext ensure
#define ensuref backwards_ensure
#define setTestCase backwards_test_case
#define inf backwards::stream
#define InStream backwards::Stream
#define registerValidation(...) (backwards::take_over(backwards::validator_main), registerValidation(__VA_ARGS__))
