#include <algorithm>
#include <string>
#include <vector>

namespace {

/// Fills the patch in, and gives its size. `drains` is set if it reaches past the edge.
int fill(std::vector<std::string>& field, int row, int column, bool& drains) {
  if (row < 0 || column < 0 || row == static_cast<int>(field.size()) || column == static_cast<int>(field[0].size())) {
    drains = true;
    return 0;
  }
  if (field[row][column] == '#') return 0;
  field[row][column] = '#';
  int size = 1;
  for (const int step : {-1, 1}) {
    size += fill(field, row + step, column, drains);
    size += fill(field, row, column + step, drains);
  }
  return size;
}

}  // namespace

int solution(std::vector<std::string> field) {
  int largest = 0;
  for (int row = 0; row < static_cast<int>(field.size()); ++row) {
    for (int column = 0; column < static_cast<int>(field[0].size()); ++column) {
      bool drains = false;
      const int size = fill(field, row, column, drains);
      if (!drains) largest = std::max(largest, size);
    }
  }
  return largest;
}
