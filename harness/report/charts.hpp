#pragma once

// Figures as the shapes that chart.mustache draws.

#include "report/page_data.hpp"

namespace umpire {

/// How often a metric had each value, beside the model's.
PageData histogram_chart(const std::string& name, const Histogram& own, const Histograms& model, const Locale& locale);

/// Time against the number of items, or where that never grows, against the largest number. Nothing if neither grows.
/// `size_name`, if given, is what the items are.
std::optional<PageData> timing_chart(std::vector<Timing> timings, double limit_ms, const Locale& locale,
                                     const std::string& size_name = "");

}  // namespace umpire
