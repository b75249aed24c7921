// Usage: sleeping_workers URL COUNT SECONDS
// Workers that sleep through each case and answer it rightly, until standard input ends.

#include <iostream>

#include "remote/worker.hpp"
#include "support/temp_folder.hpp"

namespace umpire {
namespace {

class SleepingExecutor : public Executor {
 public:
  explicit SleepingExecutor(double seconds) : seconds_(seconds) {}

  Outcome run(const Job& job, const StopToken& stop) override {
    const auto* cases = job.as<CasesJob>();
    if (cases == nullptr) return {};
    stop.wait_for_any({}, static_cast<int>(seconds_ * 1000));
    // Cases that seem this slow are sent one to a job.
    return {.cases = {{.ending = {.cpu_seconds = 1}, .output = cases->cases[0].answer}}};
  }
  std::optional<std::string> toolchain_stamp(const Recipe& /*language*/) const override { return ""; }

 private:
  double seconds_;
};

void sleep_on_jobs(const Strings& words) {
  const TempFolder folder;
  Cache cache(folder.path(), 64 * kMiB);
  SleepingExecutor executor(std::stod(words.at(3)));
  WorkerInfo info = WorkerInfo::for_this_machine("sleeper");
  info.toolchains = {{"python3", ""}};
  const StopToken stop = StopToken::stoppable();
  std::list<Worker> workers;
  std::list<std::jthread> threads;
  for (int number = 0; number < std::stoi(words.at(2)); ++number) {
    info.id = std::to_string(number);
    Worker& worker = workers.emplace_back(ServerAccess::parse(words.at(1), ""), info, executor, cache,
                                          Worker::Keeping{[](const Message&) {}, [](const Recipe&) {}});
    threads.emplace_back([&] { worker.run(stop); });
  }
  std::cout << "ready" << std::endl;
  std::cin.ignore(std::numeric_limits<std::streamsize>::max());
  stop.request_stop();
}

}  // namespace
}  // namespace umpire

int main(int argc, char** argv) {
  try {
    umpire::sleep_on_jobs({argv, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
