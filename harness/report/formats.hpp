#pragma once

#include "report/report.hpp"

namespace umpire {

struct ReportFormat {
  /// As its flag has it.
  std::string name;
  std::string extension;
  void (*write)(const Report&, const Locale&, const TextSink&);
};

const std::vector<ReportFormat>& report_formats();

}  // namespace umpire
