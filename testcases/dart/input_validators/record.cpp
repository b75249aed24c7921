#include <cstdio>
#include <cstring>

namespace {

int reject(const char* reason) {
  std::fprintf(stderr, "%s\n", reason);
  return 43;
}

}  // namespace

int main() {
  int next = std::getchar();
  for (int place = 0; place < 3; ++place) {
    if (next < '0' || next > '9') return reject("there must be three throws, each starting with its points, as in 1S2D*3T");
    const int digit = next;
    next = std::getchar();
    if (digit == '1' && next == '0') next = std::getchar();
    if (next != 'S' && next != 'D' && next != 'T') return reject("points go from 0 to 10, and are followed by S, D or T");
    next = std::getchar();
    if (next == '*' || next == '#') next = std::getchar();
  }
  if (next != '\n' || std::getchar() != EOF) return reject("the third throw must end the only line");
  return 42;
}
