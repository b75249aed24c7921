#pragma once

#include "report/report.hpp"

namespace umpire {

/// One kind of output, such as JSON. Its name is its flag.
struct ReportFormat {
  /// As its flag has it.
  std::string name;
  std::string extension;
  void (*write)(const Report&, const Locale&, const TextSink&);
};

const std::vector<ReportFormat>& report_formats();

}  // namespace umpire
