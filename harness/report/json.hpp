#pragma once

// The report as JSON. schema/report.schema.json describes it.

#include "report/report.hpp"

namespace umpire {

constexpr int kReportFormat = 1;

void write_json(const Report& report, const Locale& locale, const TextSink& sink);

/// One result, on one line.
std::string result_as_json(const Result& result, const Locale& locale);

/// Throws UserError, naming the file.
Report read_report(const fs::path& file);
Report report_from_json(std::string_view text, const std::string& file_name);

/// Nothing if the text is not a result.
std::optional<Result> result_from_json(std::string_view text);

}  // namespace umpire
