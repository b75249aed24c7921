#pragma once

#include "report/report.hpp"

namespace umpire {

/// One page that needs nothing else. Its templates are in pages/.
void write_html(const Report& report, const Locale& locale, const TextSink& sink);

}  // namespace umpire
