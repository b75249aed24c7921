#include <algorithm>
#include <set>
#include <string>

int solution(int rows, int columns, const std::string& commands) {
  int row = 0;
  int column = 0;
  int down = 0;
  int right = 1;
  std::set<int> cleaned = {0};
  for (const char command : commands) {
    if (command == 'L' || command == 'R') {
      std::swap(down, right);
      (command == 'L' ? down : right) *= -1;
      continue;
    }
    const int step = command == 'F' ? 1 : -1;
    row = std::clamp(row + step * down, 0, rows - 1);
    column = std::clamp(column + step * right, 0, columns - 1);
    cleaned.insert(row * columns + column);
  }
  return static_cast<int>(cleaned.size());
}
