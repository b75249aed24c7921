#pragma once

#include "report/report.hpp"

namespace umpire {

/// Other rows, saved in the same way.
std::string csv_table(const std::vector<Strings>& rows);

/// A row for each student of a gradebook, or else for each result. Excel opens it as UTF-8 and runs none of it.
void write_csv(const Report& report, const Locale& locale, const TextSink& sink);

}  // namespace umpire
