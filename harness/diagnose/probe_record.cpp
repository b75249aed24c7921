#include "diagnose/probe_record.hpp"

#include <algorithm>

namespace umpire {
namespace {

constexpr size_t kMostValues = 10;

std::optional<SourceLine> place_in(const std::string& field, const AuthorSource& source) {
  const size_t colon = field.rfind(':');
  return colon == std::string::npos ? std::nullopt : source.line_at(field.substr(0, colon), field.substr(colon + 1));
}

double amount_in(const std::string& field) { return std::clamp(parse_number(field).value_or(0), 0.0, 1e15); }

void add_field(const Strings& fields, const AuthorSource& source, ProbeRecord& record) {
  const std::string& key = fields[1];
  if (key == "at") record = {.at = place_in(fields[2], source)};
  if (key == "error") record.error = fields[2];
  if (key == "depth") record.depth = static_cast<size_t>(amount_in(fields[2]));
  if (key == "limit") record.limit = static_cast<size_t>(amount_in(fields[2]));
  if (key == "total") record.total = amount_in(fields[2]);
  if (key == "value" && fields.size() == 4 && record.values.size() < kMostValues &&
      std::ranges::none_of(record.values, [&](const auto& value) { return value.first == fields[2]; }))
    record.values.emplace_back(fields[2], fields[3]);
  if (key == "index" && fields.size() == 6) {
    const Subscript written{fields[2], fields[4]};
    if (std::ranges::find(record.bad_indexes, written, &BadIndex::written) == record.bad_indexes.end())
      record.bad_indexes.push_back({written, fields[3], fields[5]});
  }
  if (key != "sample") return;
  ProbeRecord::Sample sample{amount_in(fields[2])};
  for (size_t i = 3; i < fields.size(); ++i) {
    if (std::optional<SourceLine> line = place_in(fields[i], source)) sample.stack.push_back(std::move(*line));
  }
  if (!sample.stack.empty()) record.samples.push_back(std::move(sample));
}

}  // namespace

ProbeRecord read_probe_record(std::string_view errors, const AuthorSource& source) {
  ProbeRecord record;
  for (const std::string& line : lines_of(errors)) {
    const Strings fields = split(line, '\t');
    if (fields.size() >= 3 && fields[0] == "umpire-probe") add_field(fields, source, record);
  }
  return record;
}

}  // namespace umpire
