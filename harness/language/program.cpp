#include "language/program.hpp"

#include <array>

namespace umpire {

std::string name_of(Form form) { return form == Form::program ? "program" : "function"; }

std::string Renaming::in_author_terms(const std::string& message) const {
  static const Pattern program_folder(R"((?:file://)?(?:\.\.|[^\s"'(]*)/program/|(?:\B\./))");
  std::string text = program_folder.replace(message, "");
  if (!contains(staged, ".")) return text;
  // Node is given a copy, under an extension that says what kind of module it is.
  return replace_all(Pattern(R"(\.()" + Pattern::escape(staged) + R"()\.[cm]js)").replace(text, "\\1"), staged, author);
}

std::string Program::in_author_terms(const std::string& errors) const {
  if (errors.empty()) return errors;
  return renaming.in_author_terms(is_function ? recipe->driver.noise.replace(errors, "") : errors);
}

Launch Program::launch(RunLimits limits, const Strings& arguments, Reuse reuse) const {
  Launch launch;
  const std::string heap = std::to_string(limits.memory_bytes / kMiB + 32);
  const std::string stack = std::to_string(std::clamp<uint64_t>(limits.memory_bytes / kMiB, 2, 1024));
  const auto filled_in = [&](Strings words) {
    for (std::string& word : words) {
      if (contains(word, "{")) word = replace_all(replace_all(word, "{heap}", heap), "{stack}", stack);
    }
    return words;
  };
  launch.arguments = filled_in(command);
  append(launch.arguments, arguments);
  if (reuse == Reuse::none && !warm_command.empty()) {
    launch.warm_arguments = filled_in(warm_command);
    append(launch.warm_arguments, arguments);
  }
  launch.may_pause = reuse == Reuse::resume;
  launch.environment = filled_in(environment);
  if (is_function)
    launch.environment.emplace_back(reuse == Reuse::reload ? "UMPIRE_REUSE=reload" : "UMPIRE_REUSE=none");
  if (reuse == Reuse::resume) launch.environment.emplace_back("UMPIRE_RESUMED=1");
  limits.memory_bytes += static_cast<uint64_t>(recipe->run.memory_overhead_mib * kMiB);
  launch.limits = limits;
  launch.files = working_files;
  return launch;
}

}  // namespace umpire
