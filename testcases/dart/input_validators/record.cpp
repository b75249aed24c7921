#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

int reject(const char* english, const char* korean) {
  const char* language = std::getenv("LANGUAGE");
  std::fprintf(stderr, "%s\n", language != nullptr && std::strcmp(language, "ko") == 0 ? korean : english);
  return 43;
}

}  // namespace

int main() {
  int next = std::getchar();
  for (int place = 0; place < 3; ++place) {
    if (next < '0' || next > '9')
      return reject("there must be three throws, each starting with its points, as in 1S2D*3T",
                    "1S2D*3T처럼 점수로 시작하는 기록이 세 개 있어야 합니다");
    const int digit = next;
    next = std::getchar();
    if (digit == '1' && next == '0') next = std::getchar();
    if (next != 'S' && next != 'D' && next != 'T')
      return reject("points go from 0 to 10, and are followed by S, D or T",
                    "점수는 0부터 10까지이고 그 뒤에 S, D, T가 와야 합니다");
    next = std::getchar();
    if (next == '*' || next == '#') next = std::getchar();
  }
  if (next != '\n' || std::getchar() != EOF)
    return reject("the third throw must end the only line", "세 번째 기록에서 입력이 끝나야 합니다");
  return 42;
}
