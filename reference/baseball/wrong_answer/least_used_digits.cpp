// After 1234 and 5678, asks the first possible secret whose digits have been asked least. Sixty secrets
// would take it seven questions.

#include <algorithm>
#include <array>
#include <string>
#include <vector>

extern std::string submit(int question);

namespace {

std::string reply_to(const std::string& question, const std::string& secret) {
  std::string reply = "0S 0B";
  for (size_t place = 0; place < 4; ++place) {
    const size_t found = secret.find(question[place]);
    if (found != std::string::npos) ++reply[found == place ? 0 : 3];
  }
  return reply;
}

}  // namespace

int solution(int n) {
  std::vector<std::string> secrets;
  for (int number = 1000; number <= 9999; ++number) {
    const std::string digits = std::to_string(number);
    const auto is_allowed = [&](char digit) { return digit != '0' && digits.find(digit) == digits.rfind(digit); };
    if (std::all_of(digits.begin(), digits.end(), is_allowed)) secrets.push_back(digits);
  }
  std::array<int, 128> uses{};
  const auto total_uses = [&](const std::string& secret) {
    return uses[secret[0]] + uses[secret[1]] + uses[secret[2]] + uses[secret[3]];
  };
  const auto less_used = [&](const std::string& a, const std::string& b) { return total_uses(a) < total_uses(b); };
  std::string question;
  for (int asked = 0; asked < n; ++asked) {
    question = asked == 0 ? "1234" : asked == 1 ? "5678" : *std::min_element(secrets.begin(), secrets.end(), less_used);
    const std::string heard = submit(std::stoi(question));
    for (const char digit : question) ++uses[digit];
    const auto contradicts = [&](const std::string& secret) { return reply_to(question, secret) != heard; };
    secrets.erase(std::remove_if(secrets.begin(), secrets.end(), contradicts), secrets.end());
    if (secrets.size() == 1) return std::stoi(secrets[0]);
  }
  return std::stoi(question);
}
