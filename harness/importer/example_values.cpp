#include "importer/example_values.hpp"

#include <algorithm>
#include <numeric>

#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/pattern.hpp"
#include "value/json.hpp"

namespace umpire {
namespace {

std::string place_of(const std::string& file_name, const TableRow& row) {
  return row.line == 0 ? file_name : file_name + ":" + std::to_string(row.line);
}

/// `cacheSize`, of "캐시크기(cacheSize)".
std::string name_in_heading(const std::string& cell) {
  static const Pattern glossed(R"(\(\s*([A-Za-z_]\w*)\s*\)\z)");
  const auto found = glossed.find(cell);
  return found.empty() ? bare_cell(cell) : std::string(found[1]);
}

/// For each argument, then the result. Arguments go by name where the header has them all.
std::vector<size_t> columns_for(const Strings& header, const Strings& names, const std::vector<TableRow>& rows) {
  static const Pattern result_heading("^(?:result|return|answer|output|expected|결과|정답|출력)");
  static const Pattern aside(R"(\A(?:예[제시]|번호|설명|비고|explanation|)\z)");
  // `no` may be a parameter, unless it only counts the examples.
  const auto only_counts = [&](size_t column) {
    for (size_t row = 1; row < rows.size(); ++row) {
      const std::string cell = column < rows[row].cells.size() ? rows[row].cells[column] : "";
      if (!has({"", "예", "#"}, replace_all(cell, std::to_string(row), ""))) return false;
    }
    return fold_name(header[column]) == "no";
  };
  std::vector<size_t> columns;
  std::vector<size_t> others;
  for (const std::string& name : names) {
    const auto found = std::find(header.begin(), header.end(), name);
    if (found != header.end()) columns.push_back(static_cast<size_t>(found - header.begin()));
  }
  const bool is_by_name = !names.empty() && columns.size() == names.size();
  for (size_t i = 0; i < header.size(); ++i) {
    const bool is_aside = header.size() > std::max<size_t>(2, names.size() + 1) &&
                          (aside.found_in(fold_name(header[i])) || only_counts(i));
    if (!is_aside && !(is_by_name && has(names, header[i]))) others.push_back(i);
  }
  if (!is_by_name || others.empty()) return is_by_name ? columns : others;
  const auto named = std::find_if(others.begin(), others.end(),
                                  [&](size_t i) { return result_heading.found_in(fold_name(header[i])); });
  columns.push_back(named != others.end() ? *named : others.back());
  return columns;
}

std::vector<TableRow> chosen_columns(const std::vector<TableRow>& rows, const Strings& names, size_t count,
                                     const std::string& file_name) {
  Strings header;
  std::transform(rows[0].cells.begin(), rows[0].cells.end(), std::back_inserter(header), name_in_heading);
  const std::vector<size_t> columns = columns_for(header, names, rows);
  if (count == 0 ? columns.size() < 2 : columns.size() != count) {
    throw UserError(say("{}: it has {} columns, but needs {}: one for each argument or input, then the result.",
                        place_of(file_name, rows[0]), header.size(), std::max<size_t>(count, 2)));
  }
  const std::string& result_heading = header[columns.back()];
  if (parse_number(result_heading) || result_heading.starts_with('['))
    throw UserError(say("{}: this looks like an example. Put a header above it.", place_of(file_name, rows[0])));
  std::vector<TableRow> chosen;
  for (const TableRow& row : rows) {
    if (row.cells.size() != header.size()) {
      throw UserError(say("{}: it has {} cells, but the header has {}. Give each row the same.",
                          place_of(file_name, row), row.cells.size(), header.size()));
    }
    TableRow& made = chosen.emplace_back(TableRow{.line = row.line, .is_csv = row.is_csv});
    for (const size_t column : columns) {
      made.cells.push_back(chosen.size() == 1 ? header[column] : row.cells[column]);
      made.indents.push_back(column < row.indents.size() ? row.indents[column] : 0);
    }
  }
  return chosen;
}

/// Reads `nums = [1, 2], k = 3`; or values without names, a line or a comma apart.
std::vector<TableRow> table_of(const std::vector<Example>& labelled, size_t arguments) {
  static const Pattern named(R"(\A\s*([A-Za-z_]\w*)\s*=((?s:.*))\z)");
  std::vector<TableRow> rows(1);
  for (const Example& example : labelled) {
    const std::string input(trim(example.input));
    const bool is_by_line = lines_of(input).size() == arguments && !named.found_in(input);
    Strings names;
    Strings& cells = rows.emplace_back().cells;
    for (const std::string& line : is_by_line ? lines_of(input) : split_outside_brackets(input, '\n')) {
      for (const std::string& part : is_by_line ? Strings{line} : split_outside_brackets(line, ',')) {
        const auto found = named.find(part);
        if (found.empty() && !names.empty() && !names.back().empty()) {
          if (!trim(part).empty()) cells.back() += (trim(cells.back()).empty() ? "" : ",") + part;
          continue;
        }
        names.emplace_back(found.empty() ? "" : found[1]);
        cells.emplace_back(found.empty() ? part : found[2]);
      }
    }
    cells.push_back(example.answer);
    for (std::string& cell : cells) cell = std::string(trim(cell));
    for (size_t i = 0; i < names.size(); ++i) names[i] = names[i].empty() ? "input" + std::to_string(i + 1) : names[i];
    names.emplace_back("result");
    if (rows[0].cells.empty()) rows[0].cells = names;
  }
  return rows;
}

/// Without the `name =` that may stand before it.
std::string value_in(const std::vector<TableRow>& table, size_t row, size_t column) {
  const std::string_view cell = table[row].cells[column];
  const std::string& name = table[0].cells[column];
  const std::string_view rest = cell.starts_with(name) ? trim(cell.substr(name.size())) : "";
  return std::string(!name.empty() && rest.starts_with('=') && rest.size() > 1 ? trim(rest.substr(1)) : cell);
}

Type type_for(const std::vector<TableRow>& table, size_t column, const Declaration::Value& value) {
  const std::optional<Type> declared = parse_type(value.spelling);
  if (spells_nothing(value.spelling)) return {Type::nothing};
  if (declared && value.may_widen && !column_fits(table, column, *declared)) return declared->with_leaf(Type::int64);
  if (declared) return *declared;
  if (const std::optional<Type> inferred = type_of_column(table, column)) return *inferred;
  throw UserError(
      say("no example shows the type of `{}`. Give the signature with its types, as in `int solution(int[] a)`.",
          value.name));
}

}  // namespace

/// Pages also write 1,200 and [Jeju, Seoul].
std::optional<std::string> line_of_cell(const Type& type, const std::string& cell, bool alone) {
  static const Pattern grouped(R"(\A-?\d{1,3}(?:,\d{3})+(?:\.\d+)?\z)");
  static const Pattern bare_item(R"(([\[,]\s*)([^\s\[\],](?:[^\[\],]*[^\s\[\],])?))");
  if (type.is_string()) {
    const std::optional<std::string> line = value_line(type, cell, alone);
    return type.has_characters() && line.value_or("").size() != 1 ? std::nullopt : line;
  }
  // A spreadsheet quotes an array for its commas.
  const std::string bare = replace_all(bare_cell(cell), "−", "-");
  if (!type.is_array() && grouped.found_in(bare)) return value_line(type, replace_all(bare, ",", ""), alone);
  if (std::optional<std::string> line = value_line(type, bare, alone)) return line;
  const bool is_unquoted = type.has_text() && bare.find_first_of("\"'") == std::string::npos;
  return is_unquoted ? value_line(type, bare_item.replace(bare, R"(\1"\2")"), alone) : std::nullopt;
}

bool column_fits(const std::vector<TableRow>& table, size_t column, const Type& type) {
  for (size_t row = 1; row < table.size(); ++row) {
    if (!line_of_cell(type, value_in(table, row, column), false)) return false;
  }
  return true;
}

std::optional<Type> type_of_column(const std::vector<TableRow>& table, size_t column) {
  static const Pattern only_brackets(R"(\A\[[\[\], ]*\z)");
  static const Pattern quoted(R"(\A["'“])");
  static const Pattern not_a_number(R"(\A0\d|\A-?\d{20,}\z)");
  bool shows_a_value = false;
  for (size_t row = 1; row < table.size(); ++row) {
    const std::string value = value_in(table, row, column);
    const bool is_quoted_text =
        quoted.found_in(value) && !(table[row].is_csv && value.starts_with("\"[") && value.ends_with("]\""));
    if (is_quoted_text || not_a_number.found_in(value)) return Type{Type::string};
    shows_a_value = shows_a_value || !only_brackets.found_in(value);
  }
  if (!shows_a_value) return {};
  for (const Type::Kind leaf : {Type::int32, Type::int64, Type::real, Type::truth, Type::tree_node, Type::string}) {
    for (size_t depth = leaf == Type::string ? 1 : 0; depth <= kDeepestArray; ++depth) {
      if (column_fits(table, column, array_of({leaf}, depth))) return array_of({leaf}, depth);
    }
  }
  return Type{Type::string};
}

namespace {

/// Among bare words, `Total` could as well be an example's own.
std::vector<TableRow> without_totals(std::vector<TableRow> table, const std::string& file_name) {
  static const Pattern total(R"((?i)\A(?:(?:grand )?totals?|sum|average|mean|합 ?계|총 ?계|총합|평 ?균):?\z)");
  static const Pattern bare_word(R"(\A\pL)");
  while (table.size() > 2 && total.found_in(table.back().cells[0])) {
    const auto is_bare = [](const TableRow& row) {
      return bare_word.found_in(row.cells[0]) && !total.found_in(row.cells[0]);
    };
    if (std::any_of(table.begin() + 1, table.end(), is_bare))
      throw UserError(say("{}: `{}` may be an example or a row of totals. Put it in quotes, or take the row out.",
                          place_of(file_name, table.back()), table.back().cells[0]));
    table.pop_back();
  }
  return table;
}

}  // namespace

std::vector<TableRow> argument_table(const WrittenExamples& written, const Declaration* declared,
                                     const std::string& file_name) {
  static const Pattern changed_in_place(R"(\A\s*\d+, \w+ = \[)");
  for (const Example& example : written.labelled) {
    if (changed_in_place.found_in(example.answer))
      throw UserError(say(
          "{}: its site judges both the result and an argument that the function changes, but umpire judges only one.",
          file_name));
  }
  if (written.empty()) return {};
  Strings names;
  for (size_t i = 0; declared != nullptr && i < declared->parameters.size(); ++i)
    names.push_back(declared->parameters[i].name);
  return chosen_columns(
      written.table.empty() ? table_of(written.labelled, names.size()) : without_totals(written.table, file_name),
      names, names.empty() ? 0 : names.size() + 1, file_name);
}

Signature signature_from(const std::vector<TableRow>& table, const Declaration& declared) {
  Signature signature{declared.name};
  for (const Declaration::Value& value : declared.parameters)
    signature.parameters.push_back({value.name, type_for(table, signature.parameters.size(), value)});
  signature.returns = type_for(table, signature.parameters.size(), declared.result);
  return signature;
}

std::vector<Example> function_examples(const std::vector<TableRow>& table, const Task& task,
                                       const std::string& file_name) {
  const Signature& signature = task.entry();
  const size_t count = signature.parameters.size();
  std::vector<Example> examples;
  for (size_t row = 1; row < table.size(); ++row) {
    Example& example = examples.emplace_back();
    for (size_t column = 0; column <= count; ++column) {
      const Type& type = column < count ? signature.parameters[column].type : task.result();
      const std::string cell = value_in(table, row, column);
      const std::optional<std::string> line = line_of_cell(type, cell, column == count || count == 1);
      if (!line) {
        throw UserError(say("{}: `{}` is not a value of type {}. Write it as JSON, on one line.",
                            place_of(file_name, table[row]), excerpt(cell, 60), type.name()));
      }
      (column < count ? example.input : example.answer) += *line + "\n";
    }
  }
  return examples;
}

std::vector<Example> program_examples(const WrittenExamples& written, const std::string& file_name) {
  static const Pattern line_break(R"(<br\s*/?>|\\n)");
  std::vector<Example> examples;
  for (const Example& example : written.labelled)
    examples.push_back({with_final_newline(example.input), with_final_newline(example.answer)});
  if (written.table.empty()) return examples;
  const std::vector<TableRow> table = chosen_columns(written.table, {}, 2, file_name);
  for (auto row = table.begin() + 1; row != table.end(); ++row) {
    const auto text = [&](size_t column) {
      return with_final_newline(std::string(row->indents[column], ' ') +
                                line_break.replace(bare_cell(row->cells[column]), "\n"));
    };
    examples.push_back({text(0), text(1)});
  }
  return examples;
}

}  // namespace umpire
