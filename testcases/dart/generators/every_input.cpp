// Prints all 99^3 records, the shortest first.

#include <cstdio>
#include <string>
#include <vector>

int main() {
  std::vector<std::string> throws;
  for (int points = 0; points <= 10; ++points) {
    for (const char* area : {"S", "D", "T"}) {
      for (const char* option : {"", "*", "#"}) throws.push_back(std::to_string(points) + area + option);
    }
  }
  for (size_t length = 6; length <= 12; ++length) {
    for (const std::string& first : throws) {
      std::string lines;
      for (const std::string& second : throws) {
        for (const std::string& third : throws) {
          if (first.size() + second.size() + third.size() == length)
            lines.append(first).append(second).append(third).push_back('\n');
        }
      }
      std::fputs(lines.c_str(), stdout);
    }
  }
}
