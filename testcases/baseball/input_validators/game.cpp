// An input is `n secret` or `n adaptive seed`. An argument gives the n of the group.

#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

int reject(const char* english, const char* korean) {
  const char* language = std::getenv("LANGUAGE");
  std::fprintf(stderr, "%s\n", language != nullptr && std::strcmp(language, "ko") == 0 ? korean : english);
  return 43;
}

bool is_secret(long number) {
  if (number < 1000 || number > 9999) return false;
  const int digits = 1 << number / 1000 | 1 << number / 100 % 10 | 1 << number / 10 % 10 | 1 << number % 10;
  return digits % 2 == 0 && __builtin_popcount(digits) == 4;
}

}  // namespace

int main(int argc, char** argv) {
  std::array<char, 64> text{};
  const size_t size = std::fread(text.data(), 1, text.size() - 1, stdin);
  char* rest = nullptr;
  const long questions = std::strtol(text.data(), &rest, 10);
  const bool is_adaptive = std::strncmp(rest, " adaptive", 9) == 0;
  const long number = std::strtol(is_adaptive ? rest + 9 : rest, nullptr, 10);

  std::array<char, 64> tidy{};
  std::snprintf(tidy.data(), tidy.size(), is_adaptive ? "%ld adaptive %ld\n" : "%ld %ld\n", questions, number);
  if (tidy != text || size != std::strlen(tidy.data()))
    return reject("it must be one line: `n secret`, as in `6 1357`, or `n adaptive seed`",
                  "`6 1357`처럼 `n 비밀번호` 한 줄이거나 `n adaptive 시드`여야 합니다");
  if (questions < 6 || questions > 3024) return reject("n goes from 6 to 3024", "n은 6부터 3024까지입니다");
  if (argc > 1 && questions != std::strtol(argv[1], nullptr, 10))
    return reject("n is not that of its group", "n이 그룹의 값과 다릅니다");
  if (is_adaptive)
    return number >= 0 && number < 1000000000
               ? 42
               : reject("a seed goes from 0 to 999999999", "시드는 0부터 999999999까지입니다");
  return is_secret(number) ? 42
                           : reject("a secret is four distinct digits from 1 to 9",
                                    "비밀번호는 1부터 9까지의 서로 다른 숫자 네 개입니다");
}
