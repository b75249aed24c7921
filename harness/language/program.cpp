#include "language/program.hpp"

namespace umpire {
namespace {

constexpr int kComplaintExitCode = 97;

}  // namespace

std::string Program::in_author_terms(const std::string& message) const {
  if (message.empty()) return message;
  static const Pattern program_folder(R"((?:file://)?(?:\.\.|[^\s"'(]*)/program/|(?:\B\./))");
  std::string text = program_folder.replace(message, "");
  if (form == Form::function) text = recipe->driver_noise.replace(text, "");
  return contains(staged_name, ".") ? replace_all(text, staged_name, author_name) : text;
}

std::optional<Complaint> driver_complaint(const Ending& ending, const std::string& errors) {
  if (ending.exit_code != kComplaintExitCode) return {};
  static const Pattern last_line(R"(umpire-driver: (\w+) ?(.*)\n?\z)");
  const auto found = last_line.find(errors);
  if (found.empty()) return {};
  return Complaint{std::string(found[1]), std::string(found[2])};
}

Runner::Lease::Lease(Runner& runner) : runner_(runner) {
  std::unique_lock lock(runner.mutex_);
  if (runner.idle_.empty()) {
    lock.unlock();
    box_ = std::make_unique<Box>(runner.isolation_, runner.program_.confinement, runner.program_.bundle);
  } else {
    box_ = std::move(runner.idle_.back());
    runner.idle_.pop_back();
  }
}

Runner::Lease::~Lease() {
  if (!box_->ending() || box_->is_worn() || std::uncaught_exceptions() > 0) return;
  const std::lock_guard lock(runner_.mutex_);
  runner_.idle_.push_back(std::move(box_));
}

Launch Runner::launch(RunLimits limits, const Strings& arguments, Serving serving) const {
  Launch launch;
  const std::string memory = std::to_string(limits.memory_bytes / kMiB);
  const std::string heap = std::to_string(limits.memory_bytes / kMiB + 32);
  const std::string stack = std::to_string(std::clamp<uint64_t>(limits.memory_bytes / kMiB, 2, 1024));
  for (std::string word : program_.command) {
    if (contains(word, "{"))
      word = replace_all(replace_all(replace_all(word, "{memory}", memory), "{heap}", heap), "{stack}", stack);
    launch.arguments.push_back(std::move(word));
  }
  append(launch.arguments, arguments);
  launch.environment = program_.recipe->environment;
  append(launch.environment, {"LC_ALL=C.UTF-8", "PATH=/usr/bin:/bin"});
  if (program_.form == Form::function) {
    launch.environment.emplace_back(serving == Serving::once     ? "UMPIRE_SERVE=once"
                                    : serving == Serving::shared ? "UMPIRE_SERVE=shared"
                                                                 : "UMPIRE_SERVE=reload");
  }
  limits.memory_bytes += static_cast<uint64_t>(program_.recipe->memory_overhead_mib * kMiB);
  launch.limits = limits;
  launch.files = program_.working_files;
  return launch;
}

}  // namespace umpire
