#include "practice/examples.hpp"

#include <fmt/format.h>

#include <numeric>

#include "language/values.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/pattern.hpp"
#include "support/table.hpp"

namespace umpire {
namespace {

/// For each argument, then the result. Arguments go by name where the header has them all.
std::vector<size_t> columns_for(const Strings& header, const Signature* signature, size_t count) {
  std::vector<size_t> columns;
  for (const Parameter& parameter : signature != nullptr ? signature->parameters : std::vector<Parameter>{}) {
    const auto found = std::find_if(header.begin(), header.end(),
                                    [&](const std::string& cell) { return bare_cell(cell) == parameter.name; });
    if (found != header.end()) columns.push_back(static_cast<size_t>(found - header.begin()));
  }
  if (columns.size() + 1 == count) {
    static const Pattern result_heading("^(?:result|return|answer|output|expected|결과|정답|출력)");
    std::vector<size_t> others;
    for (size_t i = 0; i < header.size(); ++i) {
      if (std::count(columns.begin(), columns.end(), i) == 0) others.push_back(i);
    }
    const auto named = std::find_if(others.begin(), others.end(),
                                    [&](size_t i) { return result_heading.found_in(fold_name(header[i])); });
    if (!others.empty()) columns.push_back(named != others.end() ? *named : others.back());
    return columns;
  }
  columns.resize(header.size() == count ? count : 0);
  std::iota(columns.begin(), columns.end(), 0);
  return columns;
}

std::string stream_text(const std::string& cell) {
  static const Pattern line_break(R"(<br\s*/?>|\\n)");
  return with_final_newline(line_break.replace(bare_cell(cell), "\n"));
}

std::string example_line(const Type& type, const std::string& cell, bool alone, const std::string& place) {
  // A spreadsheet quotes an array for its commas.
  const std::optional<std::string> line = value_line(type, type.is_string() ? cell : bare_cell(cell), alone);
  if (!line)
    throw UserError(fmt::format("{}: `{}` is not a value of type {}. Write it as JSON, on one line.", place,
                                excerpt(cell, 60), type.name()));
  return *line + "\n";
}

}  // namespace

std::vector<Example> parse_examples(std::string_view table, const Signature* signature, const std::string& file_name) {
  std::vector<TableRow> rows = parse_table(replace_all(table, "\u00A0", " "));
  // A copied table often starts with its caption.
  rows.erase(rows.begin(), std::find_if(rows.begin(), rows.end(), [](const TableRow& row) {
               return row.cells.size() > 1 && !row.cells[1].empty();
             }));
  const size_t count = signature != nullptr ? signature->parameters.size() + 1 : 2;
  if (rows.size() < 2)
    throw UserError(file_name +
                    ": it has no examples. Give a header and then a row for each, separated by tabs, commas or |.");
  const Strings& header = rows[0].cells;
  const std::vector<size_t> columns = columns_for(header, signature, count);
  if (columns.size() != count) {
    throw UserError(fmt::format("{}:{}: it has {} columns, but needs {}: one for each {}, then the result.", file_name,
                                rows[0].line, header.size(), count, signature != nullptr ? "argument" : "input"));
  }
  const std::string& result_heading = header[columns.back()];
  if (parse_number(result_heading) || result_heading.starts_with('['))
    throw UserError(fmt::format("{}:{}: this looks like an example. Put a header above it.", file_name, rows[0].line));
  std::vector<Example> examples;
  for (auto row = rows.begin() + 1; row != rows.end(); ++row) {
    const std::string place = fmt::format("{}:{}", file_name, row->line);
    if (row->cells.size() != header.size())
      throw UserError(fmt::format("{}: it has {} cells, but the header has {}. Give each row the same.", place,
                                  row->cells.size(), header.size()));
    Example& example = examples.emplace_back();
    if (signature == nullptr) {
      example = {stream_text(row->cells[columns[0]]), stream_text(row->cells[columns[1]])};
      continue;
    }
    for (size_t i = 0; i + 1 < count; ++i)
      example.input += example_line(signature->parameters[i].type, row->cells[columns[i]], count == 2, place);
    example.answer = example_line(signature->returns, row->cells[columns.back()], true, place);
  }
  return examples;
}

}  // namespace umpire
