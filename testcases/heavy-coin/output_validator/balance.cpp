// Plays the balance, and keeps track of the coins that its replies have not ruled out.

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace {

constexpr int kAccepted = 42;
constexpr int kRejected = 43;
constexpr size_t kLongestLine = 60;

struct Line {
  char mark = 0;
  std::vector<long> numbers;
};

/// The next that is not blank. It has no mark if it is malformed, or the output has ended.
Line next_line() {
  std::string text;
  for (int next = std::getchar(); next != EOF && (next != '\n' || text.empty()); next = std::getchar()) {
    if (next > ' ' || !text.empty()) text += static_cast<char>(next);
    if (text.size() > kLongestLine) return {};
  }
  if (text.empty() || text.find_first_not_of("0123456789- \t\r", 1) != std::string::npos) return {};
  Line line{text[0], {}};
  for (char *start = &text[1], *end = nullptr;; start = end) {
    const long number = std::strtol(start, &end, 10);
    if (end == start) return std::string(start).find('-') == std::string::npos ? line : Line{};
    line.numbers.push_back(number);
  }
}

class Balance {
 public:
  Balance(long coins, long heavy, const char* feedback_folder)
      : coins_(coins), heavy_(heavy), feedback_folder_(feedback_folder) {
    for (long reach = 1; reach < coins; reach *= 3) ++limit_;
    for (long coin = 1; coin <= coins; ++coin) suspects_.push_back(coin);
  }

  int play() {
    std::printf("%ld\n%ld\n", coins_, limit_);
    for (;; ++asked_) {
      std::fflush(stdout);
      const Line line = next_line();
      if (line.mark == '!' && line.numbers.size() == 1) return rule_on(line.numbers[0]);
      if (line.mark != '?' || line.numbers.size() != 3)
        return call_foul("expected `? left right count` or `! number`",
                         "`? left right count`나 `! 번호` 형식이 아닙니다");
      if (asked_ == limit_) return call_foul("that is one weighing too many", "저울을 쓸 수 있는 횟수를 넘었습니다");
      const long left = line.numbers[0];
      const long right = line.numbers[1];
      const long count = line.numbers[2];
      const auto exist = [&](long first) { return first >= 1 && first <= coins_ - count + 1; };
      if (count < 1 || !exist(left) || !exist(right) || std::labs(left - right) < count) {
        return call_foul("each pan needs coins that exist and are not in the other",
                         "두 접시에는 있는 동전을 겹치지 않게 올려야 합니다");
      }
      const auto tilt = [&](long coin) {
        return coin >= left && coin < left + count ? -1 : coin >= right && coin < right + count ? 1 : 0;
      };
      std::erase_if(suspects_, [&](long coin) { return tilt(coin) != tilt(heavy_); });
      std::printf("%d\n", tilt(heavy_));
    }
  }

 private:
  static std::string worded(const char* english, const char* korean) {
    const char* language = std::getenv("LANGUAGE");
    return language != nullptr && std::string(language) == "ko" ? korean : english;
  }

  int rule_on(long answer) const {
    if (answer != heavy_)
      return end_game(kRejected, worded("the heavy coin is ", "무거운 동전의 번호: ") + std::to_string(heavy_));
    if (suspects_.size() == 1) return end_game(kAccepted, "");
    return end_game(kRejected,
                    worded("a guess: other coins fit the weighings too", "저울질에 들어맞는 동전이 더 남아 있습니다"));
  }

  /// A breach of the rules gives nothing away, so the player may be told of it.
  int call_foul(const char* english, const char* korean) const {
    write_feedback("teammessage.txt", worded(english, korean));
    return end_game(kRejected, worded(english, korean));
  }

  int end_game(int exit_code, const std::string& message) const {
    if (!message.empty()) write_feedback("judgemessage.txt", message);
    write_feedback("metrics.txt", "questions " + std::to_string(asked_));
    return exit_code;
  }

  void write_feedback(const char* name, const std::string& line) const {
    FILE* file = std::fopen((feedback_folder_ + "/" + name).c_str(), "w");
    if (file == nullptr) std::abort();
    std::fprintf(file, "%s\n", line.c_str());
    std::fclose(file);
  }

  long coins_;
  long heavy_;
  std::string feedback_folder_;
  long limit_ = 0;
  long asked_ = 0;
  std::vector<long> suspects_;
};

}  // namespace

int main(int argc, char** argv) {
  std::signal(SIGPIPE, SIG_IGN);
  FILE* input = argc < 4 ? nullptr : std::fopen(argv[1], "r");
  long coins = 0;
  long heavy = 0;
  if (input == nullptr || std::fscanf(input, "%ld %ld", &coins, &heavy) != 2) return 1;
  std::fclose(input);
  return Balance(coins, heavy, argv[3]).play();
}
