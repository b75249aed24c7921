// Plays the judge's side of a game. A fixed secret is an adaptive game with one candidate.

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace {

constexpr int kAccepted = 42;
constexpr int kRejected = 43;
constexpr size_t kLongestLine = 60;

int digits_of(int number) {
  return 1 << number / 1000 | 1 << number / 100 % 10 | 1 << number / 10 % 10 | 1 << number % 10;
}

bool is_secret(int number) {
  return number >= 1000 && number <= 9999 && digits_of(number) % 2 == 0 && __builtin_popcount(digits_of(number)) == 4;
}

/// 5 * strikes + balls.
int reply_to(int question, int secret) {
  int reply = 0;
  for (int unit = 1; unit <= 1000; unit *= 10) {
    const int digit = question / unit % 10;
    reply += digit == secret / unit % 10 ? 5 : digits_of(secret) >> digit & 1;
  }
  return reply;
}

/// The message in the reader's language, with each % replaced by a value.
std::string worded(const char* english, const char* korean, std::initializer_list<std::string> values = {}) {
  const char* language = std::getenv("LANGUAGE");
  std::string message = language != nullptr && std::string(language) == "ko" ? korean : english;
  for (const std::string& value : values) message.replace(message.find('%'), 1, value);
  return message;
}

/// The next line that is not blank, with single spaces between its words. Empty at the end of the output.
std::string next_line() {
  std::string line;
  bool after_space = false;
  for (int next = std::getchar(); next != EOF && (next != '\n' || line.empty()); next = std::getchar()) {
    const bool is_space = next == ' ' || next == '\t' || next == '\r' || next == '\n';
    if (!is_space && after_space && !line.empty()) line += ' ';
    if (!is_space) line += static_cast<char>(next);
    if (line.size() > kLongestLine) break;
    after_space = is_space;
  }
  return line;
}

/// The four-digit number after the line's mark; else 0.
int number_in(const std::string& line) {
  const bool has_four_digits = line.size() == 6 && line.find_first_not_of("0123456789", 2) == std::string::npos;
  return has_four_digits ? std::stoi(line.substr(2)) : 0;
}

class Referee {
 public:
  explicit Referee(const char* feedback_folder) : feedback_folder_(feedback_folder) {}

  bool read_case(const char* path) {
    std::array<char, 64> text{};
    FILE* file = std::fopen(path, "r");
    if (file == nullptr) return false;
    const bool has_line = std::fgets(text.data(), text.size(), file) != nullptr;
    std::fclose(file);
    char* rest = nullptr;
    allowed_ = std::strtol(text.data(), &rest, 10);
    if (std::string(rest).rfind(" adaptive ", 0) == 0) {
      random_ = std::strtoull(rest + 10, nullptr, 10);
      for (int secret = 1000; secret <= 9999; ++secret) {
        if (is_secret(secret)) candidates_.push_back(secret);
      }
    } else {
      candidates_ = {static_cast<int>(std::strtol(rest, nullptr, 10))};
    }
    return has_line && allowed_ > 0 && is_secret(candidates_[0]);
  }

  int play() {
    std::printf("%ld\n", allowed_);
    for (;; ++asked_) {
      std::fflush(stdout);
      const std::string line = next_line();
      if (line.empty())
        return end_game(kRejected, worded("the solution ended without an answer", "답을 내지 않고 끝났습니다"));
      if (line.rfind("! ", 0) == 0) return rule_on_answer(line);
      if (line.rfind("? ", 0) != 0)
        return call_foul(
            worded("expected `? 1234` or `! 1234`, got `%`", "`? 1234`나 `! 1234` 형식이 아닙니다: `%`", {line}));
      if (asked_ == allowed_) {
        return call_foul(worded("question % is over the limit of %", "%번째 질문은 제한인 %번을 넘습니다",
                                {std::to_string(asked_ + 1), std::to_string(allowed_)}));
      }
      if (number_in(line) < 1000) {
        return call_foul(worded("a question is an integer from 1000 to 9999, not %",
                                "질문은 1000부터 9999까지의 정수여야 합니다: %", {line.substr(2)}));
      }
      const int reply = narrow_down(number_in(line));
      std::printf("%dS %dB\n", reply / 5, reply % 5);
    }
  }

 private:
  /// Keeps the largest set of candidates that share a reply.
  int narrow_down(int question) {
    std::array<int, 21> sizes{};
    for (const int secret : candidates_) ++sizes[reply_to(question, secret)];
    const int largest = *std::max_element(sizes.begin(), sizes.end());
    std::vector<int> tied;
    for (int reply = 0; reply <= 20; ++reply) {
      if (sizes[reply] == largest) tied.push_back(reply);
    }
    random_ = random_ * 6364136223846793005ULL + 1442695040888963407ULL;
    const int reply = tied[(random_ >> 33) % tied.size()];
    const auto contradicts = [&](int secret) { return reply_to(question, secret) != reply; };
    candidates_.erase(std::remove_if(candidates_.begin(), candidates_.end(), contradicts), candidates_.end());
    return reply;
  }

  int rule_on_answer(const std::string& line) const {
    const int answer = number_in(line);
    if (!is_secret(answer)) {
      return call_foul(worded("answered %, but a secret is four distinct digits from 1 to 9",
                              "답은 1부터 9까지의 서로 다른 숫자 네 개여야 합니다: %", {line.substr(2)}));
    }
    if (candidates_ == std::vector<int>{answer}) return end_game(kAccepted, "");
    const std::string secret = std::to_string(candidates_[candidates_[0] == answer ? 1 : 0]);
    const std::string others = worded(" (% secrets still fit the replies)", " (가능한 비밀번호가 아직 %개입니다)",
                                      {std::to_string(candidates_.size())});
    const std::string message =
        worded("answered %, but the secret is %", "답한 수는 %, 비밀번호는 %입니다", {std::to_string(answer), secret});
    return end_game(kRejected, candidates_.size() > 1 ? message + others : message);
  }

  /// A breach of the rules gives nothing away, so the player may be told of it.
  int call_foul(const std::string& message) const {
    write_feedback("teammessage.txt", message);
    return end_game(kRejected, message);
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

  std::string feedback_folder_;
  std::vector<int> candidates_;
  long allowed_ = 0;
  long asked_ = 0;
  unsigned long long random_ = 0;
};

}  // namespace

int main(int argc, char** argv) {
  if (argc < 4) return 1;
  std::signal(SIGPIPE, SIG_IGN);
  Referee referee(argv[3]);
  return referee.read_case(argv[1]) ? referee.play() : 1;
}
