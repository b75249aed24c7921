#include "sweep/generators.hpp"

#include <random>

#include "sandbox/run.hpp"

namespace umpire {
namespace {

constexpr RunLimits kEnumeratorLimits = {600, 1200, 2048 * kMiB};
constexpr uint64_t kMostEnumeratedBytes = 4096 * kMiB;
constexpr uint64_t kLargestGeneratedInput = 256 * kMiB;
constexpr size_t kSpoolPiece = 64 * kKiB;
constexpr size_t kGeneratedAtOnce = 64;

void require_success(const fs::path& generator, const CaseOutcome& outcome) {
  if (!outcome.ending.succeeded())
    throw UserError(say("{}: the generator {}. Mend it.", generator.string(), describe(outcome.ending)) + "\n" +
                    outcome.errors);
}

/// Cuts a stream of text into inputs.
class InputSplitter {
 public:
  InputSplitter(const SweepSources& sources, InputList& inputs) : sources_(sources), inputs_(inputs) {}

  void add(std::string_view bytes) {
    for (size_t end = bytes.find('\n'); end != std::string_view::npos; end = bytes.find('\n')) {
      pending_.append(bytes, 0, end);
      bytes.remove_prefix(end + 1);
      end_line();
    }
    pending_ += bytes;
    if (pending_.size() > kLargestGeneratedInput)
      throw UserError(
          say("{}: one input is larger than 256 MiB. End each with a newline.", sources_.enumerator.string()));
  }

  void finish() {
    if (pending_.size() > line_start_) end_line();
    if (pending_.empty()) return;
    if (sources_.separator.empty()) {
      throw UserError(say("{}: its last input has fewer than {} lines. Set `lines` under `sweep` in umpire.yaml.",
                          sources_.enumerator.string(), sources_.lines));
    }
    inputs_.add(pending_);
  }

 private:
  void end_line() {
    if (pending_.ends_with('\r')) pending_.pop_back();
    const bool is_separator =
        !sources_.separator.empty() && std::string_view(pending_).substr(line_start_) == sources_.separator;
    if (is_separator) {
      pending_.resize(line_start_);
    } else {
      pending_ += '\n';
    }
    if (sources_.separator.empty() ? ++lines_ % sources_.lines == 0 : is_separator) {
      inputs_.add(pending_);
      pending_.clear();
    }
    line_start_ = pending_.size();
  }

  const SweepSources& sources_;
  InputList& inputs_;
  std::string pending_;
  size_t line_start_ = 0;
  size_t lines_ = 0;
};

}  // namespace

std::string generate_input(TestRunner& runner, const fs::path& generator, Strings arguments, uint64_t seed) {
  arguments.push_back(std::to_string(seed));
  CaseOutcome outcome = runner.run_tool(generator, {{.cases = {{arguments.back() + "\n"}},
                                                     .arguments = arguments,
                                                     .limits = runner.problem().limits.validation,
                                                     .output_bytes = kLargestGeneratedInput}});
  require_success(generator, outcome);
  return with_final_newline(clean_test_data(std::move(outcome.output)));
}

InputList enumerate_inputs(TestRunner& runner) {
  const SweepSources& sources = runner.problem().sweep;
  CasesJob job{{.cases = {{}}, .limits = kEnumeratorLimits, .output_bytes = kMostEnumeratedBytes}};
  job.spools_output = true;
  const CaseOutcome outcome = runner.run_tool(sources.enumerator, std::move(job));
  require_success(sources.enumerator, outcome);
  InputList inputs;
  InputSplitter splitter(sources, inputs);
  for (uint64_t at = 0, size = size_of(outcome.spooled->get()); at < size; at += kSpoolPiece) {
    runner.request().stop.throw_if_stopped();
    splitter.add(read_at(outcome.spooled->get(), at, kSpoolPiece));
  }
  splitter.finish();
  inputs.finish();
  if (inputs.size() == 0)
    throw UserError(say("{}: it printed no inputs. Have it print each in turn.", sources.enumerator.string()));
  return inputs;
}

InputList random_inputs(TestRunner& runner, ThreadPool& pool, const InputFilter& filter, size_t count, uint64_t seed) {
  InputList inputs;
  std::mt19937_64 seeds(seed);
  for (size_t tried = 0; inputs.size() < count; tried += kGeneratedAtOnce) {
    // A stranger's generator may now and then print an input that is not valid, and is forgiven while most are.
    const bool is_forgiven = runner.problem().is_unofficial && tried < 16 * std::max(count, kGeneratedAtOnce);
    // 31 bits fit whatever type a generator reads its seed into.
    std::vector<uint64_t> batch(std::min(kGeneratedAtOnce, count - inputs.size()));
    for (uint64_t& next : batch) next = seeds() >> 33;
    std::vector<std::optional<std::string>> made(batch.size());
    pool.for_each(batch.size(), [&](size_t i) {
      const fs::path& generator = runner.problem().sweep.random_for(batch[i]);
      try {
        std::string input = generate_input(runner, generator, {}, batch[i]);
        filter.require_valid(input, generator);
        made[i] = std::move(input);
      } catch (const UserError&) {
        if (!is_forgiven) throw;
      }
    });
    for (const std::optional<std::string>& input : made) {
      if (input) inputs.add(*input);
    }
  }
  inputs.finish();
  return inputs;
}

}  // namespace umpire
