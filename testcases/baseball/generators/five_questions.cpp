// Finds a strategy that needs at most five questions, and prints the model solution's table: each
// question, followed by the strategies for its replies in ascending order of 5 * strikes + balls.

#include <algorithm>
#include <array>
#include <cstdio>
#include <numeric>
#include <optional>
#include <set>
#include <vector>

namespace {

constexpr int kFirstQuestion = 1000;
constexpr int kQuestions = 9000;
constexpr size_t kReplies = 21;
constexpr size_t kQuestionsTried = 12;

using Numbers = std::vector<int>;

/// By secret, then by question.
std::vector<std::array<unsigned char, kQuestions>> replies;

void tabulate_replies() {
  for (int secret = 1000; secret <= 9999; ++secret) {
    const int digits = 1 << secret / 1000 | 1 << secret / 100 % 10 | 1 << secret / 10 % 10 | 1 << secret % 10;
    if (digits % 2 != 0 || __builtin_popcount(digits) != 4) continue;
    auto& row = replies.emplace_back();
    for (int question = 0; question < kQuestions; ++question) {
      for (int unit = 1; unit <= 1000; unit *= 10) {
        const int digit = (kFirstQuestion + question) / unit % 10;
        row[question] += digit == secret / unit % 10 ? 5 : digits >> digit & 1;
      }
    }
  }
}

/// The most promising questions, by the sum of the squared sizes of the sets that they leave.
Numbers promising_questions(const Numbers& secrets) {
  std::vector<std::array<int, kReplies>> sizes(kQuestions);
  for (const int secret : secrets) {
    for (int question = 0; question < kQuestions; ++question) ++sizes[question][replies[secret][question]];
  }
  std::vector<std::pair<int, int>> ranked(kQuestions);
  for (int question = 0; question < kQuestions; ++question) {
    ranked[question] = {std::inner_product(sizes[question].begin(), sizes[question].end(), sizes[question].begin(), 0),
                        question};
  }
  std::sort(ranked.begin(), ranked.end());
  Numbers chosen;
  std::set<std::array<int, kReplies>> seen;  // Questions that split alike are mostly the same one, renamed.
  for (const auto& [squares, question] : ranked) {
    if (chosen.size() < kQuestionsTried && seen.insert(sizes[question]).second) chosen.push_back(question);
  }
  return chosen;
}

std::optional<Numbers> find_strategy(const Numbers& secrets, int questions_left);

std::optional<Numbers> strategy_after(int question, const Numbers& secrets, int questions_left) {
  std::array<Numbers, kReplies> parts;
  for (const int secret : secrets) parts[replies[secret][question]].push_back(secret);
  std::array<size_t, kReplies> largest_first{};
  std::iota(largest_first.begin(), largest_first.end(), 0);
  std::stable_sort(largest_first.begin(), largest_first.end(),
                   [&](size_t a, size_t b) { return parts[a].size() > parts[b].size(); });
  std::array<Numbers, kReplies> strategies;
  for (const size_t reply : largest_first) {
    const std::optional<Numbers> found = find_strategy(parts[reply], questions_left);
    if (!found) return {};
    strategies[reply] = *found;
  }
  Numbers table = {kFirstQuestion + question};
  for (const Numbers& strategy : strategies) table.insert(table.end(), strategy.begin(), strategy.end());
  return table;
}

std::optional<Numbers> find_strategy(const Numbers& secrets, int questions_left) {
  if (secrets.size() <= 1) return Numbers{};
  if (questions_left == 0 || (questions_left == 1 && secrets.size() > 15)) return {};
  for (const int question : promising_questions(secrets)) {
    if (auto table = strategy_after(question, secrets, questions_left - 1)) return table;
  }
  return {};
}

}  // namespace

int main() {
  tabulate_replies();
  Numbers secrets(replies.size());
  std::iota(secrets.begin(), secrets.end(), 0);
  const std::optional<Numbers> table = find_strategy(secrets, 5);
  if (!table) return 1;
  for (const int question : *table) std::printf("%d\n", question);
}
