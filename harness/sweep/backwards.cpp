#include "sweep/backwards.hpp"

#include <fmt/format.h>

#include "support/resources.hpp"

namespace umpire {
namespace {

constexpr size_t kMostKnownInputs = 16;
constexpr size_t kLongestKnownInput = 32 * kKiB;
constexpr uint64_t kBackwardsMemory = 2048 * kMiB;

/// The validator's own testlib.h, and after it the stream that takes the place of `inf`.
std::string backwards_header(const std::string& testlib) {
  std::string ours =
      read_file(resource("recipes/cpp/backwards/reads.hpp")) + read_file(resource("recipes/cpp/backwards/stream.hpp"));
  ours = replace_all(replace_all(ours, "#pragma once", ""), "#include \"reads.hpp\"", "");
  return testlib + "\n#ifndef TESTLIB_BACKWARDS_H\n#define TESTLIB_BACKWARDS_H\n" + ours + "#endif\n";
}

}  // namespace

std::optional<BackwardsValidator> BackwardsValidator::of(TestRunner& runner) {
  const Problem& problem = runner.problem();
  if (problem.sweep.validator.empty()) return {};
  ProgramSource program = *load_tool(problem, problem.sweep.validator);
  Files& files = program.source.files;
  const auto testlib = files.extract("testlib.h");
  if (!testlib) return {};
  for (auto& [name, text] : files) {
    for (const char* spelling : {"\"testlib.h\"", "<testlib.h>"})
      text = replace_all(text, spelling, "\"testlib_backwards.h\"");
  }
  files["testlib_backwards.h"] = backwards_header(testlib.mapped());
  Solution built = runner.build(std::make_shared<const ProgramSource>(std::move(program)));
  if (!built.is_built()) return {};
  return BackwardsValidator(runner, std::move(built));
}

void BackwardsValidator::learn_from(const std::string& input) {
  if (known_.size() < kMostKnownInputs && input.size() <= kLongestKnownInput && !input.empty())
    known_.push_back(with_final_newline(input));
}

std::vector<BackwardsValidator::Made> BackwardsValidator::make(const std::vector<Order>& orders, double seconds) const {
  const Problem& problem = runner_->problem();
  // The C++ recipe's backwards/orders.hpp has the format.
  std::string request = fmt::format("{} {:d} {}\n", kMostBytes, problem.is_unofficial, known_.size());
  for (const std::string& input : known_) request += fmt::format("{}\n{}", input.size(), input);
  for (const auto& [seed, scale, look] : orders)
    request += look ? fmt::format("large {} {} {}\n", seed, scale, static_cast<int>(*look))
                    : fmt::format("small {} {}\n", seed, scale);
  const CaseOutcome outcome = runner_->run_tool(program_, problem.sweep.validator,
                                                {{.cases = {{request}},
                                                  .limits = {seconds, 2 * seconds, kBackwardsMemory},
                                                  .output_bytes = (orders.size() + 1) * kMostBytes}});
  // What it printed before any crash still counts.
  std::vector<Made> made(orders.size());
  std::string_view rest = outcome.output;
  for (Made& one : made) {
    const size_t end = rest.find('\n');
    const Strings head = words_of(rest.substr(0, end));
    const double length = head.size() == 2 ? parse_number(head[0]).value_or(-1) : -1;
    if (end == std::string_view::npos || length < 0 || length > static_cast<double>(rest.size() - end - 1)) break;
    one = {std::string(rest.substr(end + 1, static_cast<size_t>(length))), head[1] == "1"};
    rest.remove_prefix(end + 1 + one.input.size());
  }
  return made;
}

}  // namespace umpire
