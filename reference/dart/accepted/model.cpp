#include <string>

int solution(const std::string& record) {
  int total = 0;
  int previous = 0;
  int current = 0;
  int points = 0;
  for (const char symbol : record) {
    if (symbol == '*') {
      previous *= 2;
      current *= 2;
    } else if (symbol == '#') {
      current = -current;
    } else if (symbol <= '9') {
      points = 10 * points + (symbol - '0');
    } else {
      total += previous;
      previous = current;
      current = symbol == 'S' ? points : symbol == 'D' ? points * points : points * points * points;
      points = 0;
    }
  }
  return total + previous + current;
}
