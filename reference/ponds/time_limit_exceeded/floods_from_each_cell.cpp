#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace {

/// 0 if the water runs off.
int pond_at(std::vector<std::string> field, size_t row, size_t column) {
  std::vector<std::pair<size_t, size_t>> waiting = {{row, column}};
  int size = 0;
  bool drains = false;
  while (!waiting.empty()) {
    const auto [y, x] = waiting.back();
    waiting.pop_back();
    if (y >= field.size() || x >= field[0].size()) {
      drains = true;
    } else if (std::exchange(field[y][x], '#') == '.') {
      ++size;
      waiting.insert(waiting.end(), {{y - 1, x}, {y + 1, x}, {y, x - 1}, {y, x + 1}});
    }
  }
  return drains ? 0 : size;
}

}  // namespace

int solution(const std::vector<std::string>& field) {
  int largest = 0;
  for (size_t row = 0; row < field.size(); ++row) {
    for (size_t column = 0; column < field[0].size(); ++column)
      largest = std::max(largest, pond_at(field, row, column));
  }
  return largest;
}
