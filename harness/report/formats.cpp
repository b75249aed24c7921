#include "report/formats.hpp"

#include "report/ci_formats.hpp"
#include "report/csv.hpp"
#include "report/html.hpp"
#include "report/json.hpp"

namespace umpire {

const std::vector<ReportFormat>& report_formats() {
  static const std::vector<ReportFormat> formats = {{"csv", ".csv", write_csv},
                                                    {"html", ".html", write_html},
                                                    {"json", ".json", write_json},
                                                    {"junit", ".xml", write_junit}};
  return formats;
}

}  // namespace umpire
