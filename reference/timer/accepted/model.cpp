#include <algorithm>
#include <string>

int solution(const std::string& presses) {
  int shown = 0;
  int amount = 0;
  int sign = 1;
  for (const char symbol : presses) {
    if (symbol == '-') {
      sign = -1;
    } else if (symbol <= '9') {
      amount = 10 * amount + (symbol - '0');
    } else {
      const int unit = symbol == 'h' ? 3600 : symbol == 'm' ? 60 : 1;
      shown = std::max(0, shown + sign * amount * unit);
      amount = 0;
      sign = 1;
    }
  }
  return shown;
}
