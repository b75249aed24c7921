#include "report/charts.hpp"

#include <set>

#include "report/phrases.hpp"
#include "support/messages.hpp"

namespace umpire {
namespace {

// The plot's edges, in the template's view box.
constexpr double kLeft = 52;
constexpr double kRight = 500;
constexpr double kTop = 12;
constexpr double kBottom = 180;

std::string coordinate(double value) { return fmt::format("{:.1f}", value); }

/// A chart that is being drawn. Its vertical axis runs from 0 to a round number.
class Chart {
 public:
  explicit Chart(double highest) {
    const double unit = std::pow(10, std::floor(std::log10(std::max(highest, 2.0))));
    for (const double step : {10, 8, 6, 4, 2, 1}) {
      if (step * unit >= std::max(highest, 2.0)) top_ = step * unit;
    }
  }

  double height_of(double value) const { return kBottom - (kBottom - kTop) * value / top_; }

  void add(const std::string& list, const kainjow::mustache::object& shape) {
    lists_.try_emplace(list, PageData::type::list).first->second.push_back(page_object(shape));
  }

  void add_label(double x, const std::string& text) { add("labels", {{"x", coordinate(x)}, {"text", text}}); }

  /// `described` has the same figures in words, for those who cannot see it.
  PageData finish(const std::string& title, const std::string& axis, const Strings& described) {
    for (const double value : {0.0, top_ / 2, top_})
      add("grid", {{"y", coordinate(height_of(value))}, {"text", format_number(value)}});
    PageData data =
        page_object({{"title", page_text(title)}, {"axis", page_text(axis)}, {"description", join(described, ", ")}});
    for (const auto& [name, list] : lists_) data.set(name, list);
    return data;
  }

 private:
  double top_ = 1;
  std::map<std::string, PageData> lists_;
};

}  // namespace

PageData histogram_chart(const std::string& name, const Histogram& own, const Histograms& model, const Locale& locale) {
  const std::vector<HistogramRow> rows = histogram_rows(own, model, name);
  const bool has_model = model.contains(name);
  size_t tallest = 0;
  for (const HistogramRow& row : rows) tallest = std::max({tallest, row.count, row.model_count});
  Chart chart(static_cast<double>(tallest));
  const double slot = (kRight - kLeft) / static_cast<double>(std::max<size_t>(rows.size(), 1));
  const double width = std::min(28.0, slot / 2.5);
  const auto add_bar = [&](double x, size_t count, const char* series) {
    const double y = chart.height_of(static_cast<double>(count));
    chart.add("bars", {{"series", series},
                       {"x", coordinate(x)},
                       {"y", coordinate(y)},
                       {"width", coordinate(width)},
                       {"height", coordinate(kBottom - y)},
                       {"text", format_count(count)}});
  };
  Strings described;
  for (const HistogramRow& row : rows) {
    const double middle = kLeft + slot * (static_cast<double>(described.size()) + 0.5);
    add_bar(middle - (has_model ? width : width / 2), row.count, "own");
    if (has_model) add_bar(middle, row.model_count, "model");
    if (rows.size() <= 10 || described.size() % 2 == 0) chart.add_label(middle, format_number(row.value));
    described.push_back(fmt::format("{}: {}", row.value, row.count) +
                        (has_model ? fmt::format(" ({})", row.model_count) : ""));
  }
  if (has_model) chart.add("keys", {{"series", "own"}, {"text", locale(say("solution"))}});
  if (has_model) chart.add("keys", {{"series", "model"}, {"text", locale(say("model"))}});
  return chart.finish(locale(say("Inputs by {}", metric_name(name))), locale(metric_name(name)), described);
}

std::optional<PageData> timing_chart(std::vector<Timing> timings, double limit_ms, const Locale& locale,
                                     const std::string& size_name) {
  const bool by_items = std::ranges::any_of(timings, [&](const Timing& one) { return one.items != timings[0].items; });
  const auto size_of = [&](const Timing& one) {
    return std::max(1.0, by_items ? static_cast<double>(one.items) : one.magnitude);
  };
  std::ranges::sort(timings, {}, size_of);
  if (timings.empty() || size_of(timings.front()) >= size_of(timings.back())) return {};
  const double least = size_of(timings.front());
  const double most = size_of(timings.back());
  const auto place_of = [&](double size) {
    return kLeft + 12 + (kRight - kLeft - 48) * std::log(size / least) / std::log(most / least);
  };
  const double slowest = std::ranges::max(timings, {}, &Timing::cpu_ms).cpu_ms;
  const bool shows_limit = slowest > limit_ms / 4;
  Chart chart(shows_limit ? std::max(slowest, limit_ms) : slowest);
  Strings described;
  for (const Timing& timing : timings) {
    described.push_back(fmt::format("{:.6g}: {}", size_of(timing), milliseconds_text(timing.cpu_ms)));
    chart.add("points", {{"series", timing.verdict == Verdict::AC ? "own" : "failed"},
                         {"x", coordinate(place_of(size_of(timing)))},
                         {"y", coordinate(chart.height_of(timing.cpu_ms))},
                         {"text", described.back()}});
  }
  for (const double size : std::set{least, std::round(std::sqrt(least * most)), most})
    chart.add_label(place_of(size), fmt::format("{:.6g}", size));
  if (shows_limit) chart.add("limit", {{"y", coordinate(chart.height_of(limit_ms))}});
  chart.add("keys", {{"series", shows_limit ? "limit" : "unseen"},
                     {"text", locale(say("Limit: {}", milliseconds_text(limit_ms)))}});
  return chart.finish(locale(say("Time in ms against input size")),
                      locale(!size_name.empty() ? say("{} (log scale)", size_name)
                             : by_items         ? say("items in the input (log scale)")
                                                : say("largest number in the input (log scale)")),
                      described);
}

}  // namespace umpire
