#include "diagnose/costs.hpp"

#include <algorithm>

namespace umpire {
namespace {

constexpr size_t kMostCostlyLines = 3;
constexpr double kLeastShownShare = 0.1;
constexpr double kNearlyAll = 0.97;
constexpr double kMostOfIt = 0.5;
/// No way to read or print is slow for fewer values.
constexpr size_t kMuchTraffic = 10'000;

double share_where(const ProbeRecord& record, const std::function<bool(const ProbeRecord::Sample&)>& holds) {
  double weight = 0;
  for (const ProbeRecord::Sample& sample : record.samples) weight += holds(sample) ? sample.weight : 0;
  return record.total > 0 ? std::min(weight / record.total, 1.0) : 0;
}

bool is_same_line(const SourceLine& one, const SourceLine& other) {
  return one.number == other.number && one.file == other.file;
}

}  // namespace

std::vector<CostlyLine> costly_lines(const ProbeRecord& record) {
  std::vector<CostlyLine> lines;
  for (const ProbeRecord::Sample& sample : record.samples) {
    const SourceLine& line = sample.stack[0];
    const double share = share_where(record, [&](const auto& other) { return is_same_line(other.stack[0], line); });
    if (share >= kLeastShownShare &&
        std::ranges::none_of(lines, [&](const CostlyLine& one) { return is_same_line(one.line, line); }))
      lines.push_back({line, share});
  }
  std::ranges::stable_sort(lines, std::greater(), &CostlyLine::share);
  lines.resize(std::min(lines.size(), kMostCostlyLines));
  return lines;
}

std::optional<SourceLoop> busy_loop(const ProbeRecord& record, const AuthorSource& source) {
  // A probe may count the library's frames too.
  constexpr size_t kDeepestWithoutRecursion = 20;
  if (record.samples.empty() || record.depth > kDeepestWithoutRecursion) return {};
  const std::vector<SourceLine>& stack = record.samples[0].stack;
  for (const SourceLine& line : stack) {
    for (const SourceLoop& loop : source.loops_around(line)) {
      const auto is_inside = [&](const ProbeRecord::Sample& sample) {
        return std::ranges::any_of(sample.stack, [&](const SourceLine& one) { return loop.holds(one); });
      };
      if (share_where(record, is_inside) >= kNearlyAll) return loop;
    }
  }
  return {};
}

Strings faster_calls(const ProbeRecord& record, const Symptoms& symptoms, const AuthorSource& source,
                     const Traffic& traffic) {
  std::vector<const Symptoms::SlowCall*> used;
  for (const Symptoms::SlowCall& slow : symptoms.slow_calls) {
    if ((slow.reads ? traffic.read : traffic.printed) >= kMuchTraffic &&
        (!slow.only || slow.only->found_in(source.text())) && !slow.unless.found_in(source.text()))
      used.push_back(&slow);
  }
  const auto is_on = [](const ProbeRecord::Sample& sample, const Symptoms::SlowCall* slow) {
    // The time may as well go to whatever else is on the line.
    static const Pattern search_or_copy(R"(\bin\b[^(]*\)|\[[^\]]*:)");
    const std::string& code = sample.stack[0].code;
    return slow->call.found_in(code) && !has_calls(code) && !search_or_copy.found_in(code);
  };
  const auto is_on_any = [&](const auto& sample) {
    return std::ranges::any_of(used, [&](const auto* slow) { return is_on(sample, slow); });
  };
  Strings instead;
  for (const Symptoms::SlowCall* slow : share_where(record, is_on_any) >= kMostOfIt ? used : decltype(used){}) {
    if (share_where(record, [&](const auto& sample) { return is_on(sample, slow); }) >= kLeastShownShare &&
        !contains(join(instead, " "), slow->instead))
      instead.push_back(slow->instead);
  }
  return instead;
}

}  // namespace umpire
