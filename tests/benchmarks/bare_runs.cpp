// The floors that umpire is measured against. It prints the seconds that its runs took.
//   bare_runs COUNT INPUT PROGRAM...                 vfork, exec and wait, COUNT times
//   bare_runs COUNT --game INPUT VALIDATOR PROGRAM   the same for two programs joined by pipes

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <cstdio>
#include <string>

namespace {

pid_t start(char* const* command, int input, int output) {
  const pid_t child = vfork();  // NOLINT(bugprone-unsafe-functions)
  if (child == 0) {
    dup2(input, 0);
    dup2(output, 1);
    execv(command[0], command);
    _exit(127);
  }
  return child;
}

bool ends_with_code(pid_t child, int code) {
  int status = -1;
  waitpid(child, &status, 0);
  return WIFEXITED(status) && WEXITSTATUS(status) == code;
}

bool play(char** arguments) {
  std::array<int, 2> questions{};
  std::array<int, 2> replies{};
  if (pipe2(questions.data(), O_CLOEXEC) != 0 || pipe2(replies.data(), O_CLOEXEC) != 0) return false;
  std::string feedback = ".";
  const std::array<char*, 5> validator = {arguments[1], arguments[0], arguments[0], feedback.data(), nullptr};
  const pid_t jury = start(validator.data(), questions[0], replies[1]);
  const pid_t player = start(arguments + 2, replies[0], questions[1]);
  for (const int end : {questions[0], questions[1], replies[0], replies[1]}) close(end);
  return ends_with_code(player, 0) && ends_with_code(jury, 42);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 4) return 2;
  const bool is_game = std::string(argv[2]) == "--game";
  const int input = open(argv[2], O_RDONLY | O_CLOEXEC);
  const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
  const auto began = std::chrono::steady_clock::now();
  for (int left = std::stoi(argv[1]); left > 0; --left) {
    if (!is_game) lseek(input, 0, SEEK_SET);
    if (!(is_game ? play(argv + 3) : ends_with_code(start(argv + 3, input, nowhere), 0))) return 1;
  }
  std::printf("%f\n", std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
}
