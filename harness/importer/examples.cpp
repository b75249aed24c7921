#include "importer/examples.hpp"

#include <algorithm>

#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

/// Pairs each input with the output that follows it.
class LabelReader {
 public:
  explicit LabelReader(const std::string& file_name) : file_name_(file_name) {}

  WrittenExamples read(const Document& document) {
    for (const Block& block : document) {
      if (block.may_be_example)
        found_.remarks.push_back(say("This line was taken to explain example {}, and not to be part of it: {}",
                                     found_.labelled.size(), block.text));
      const bool is_input = block.section == Section::example_input;
      if (block.is_label && (is_input || block.section == Section::example_output)) {
        start(is_input, "");
        awaits_block_ = true;
      } else if (block.kind == Block::Kind::code && awaits_block_) {
        *value_ = block.text;
        awaits_block_ = false;
        value_ = nullptr;
      } else if (block.section != Section::story || !found_.labelled.empty() || contains(block.text, "=")) {
        for (const std::string& line : block.kind == Block::Kind::table ? Strings{} : lines_of(with_colons(block.text)))
          read(line);
      }
    }
    require_output();
    return std::move(found_);
  }

 private:
  /// LeetCode's examples of a class have none after their labels.
  static std::string with_colons(const std::string& text) {
    static const Pattern bare_label(R"(^[ *]*(Input|Output)[ *]*(\n\s*)?\[)");
    return bare_label.replace(text, R"(\1:\2[)");
  }

  void read(const std::string& line) {
    static const Pattern label(R"(\A[\s*]*(?:(Input|입력)|Output|출력)\s*\d*[\s*]*[:：](?:\*\*)?(.*)\z)");
    if (const auto found = label.find(line); !found.empty()) {
      if (found[1].empty() && !awaits_output_) return;  // Prose about the output, or a second way to give it.
      found_.is_inline = found_.is_inline || !trim(found[2]).empty();
      return start(!found[1].empty(), std::string(trim(found[2])));
    }
    if (value_ == nullptr || trim(line).empty()) return;
    const bool is_open =
        std::count(value_->begin(), value_->end(), '[') > std::count(value_->begin(), value_->end(), ']');
    if (awaits_output_ || value_->empty() || (is_open && value_->starts_with('['))) {
      *value_ += (value_->empty() ? "" : "\n") + line;
      awaits_block_ = false;
    } else {
      value_ = nullptr;
    }
  }

  void start(bool is_input, std::string value) {
    if (is_input) require_output();
    if (is_input || !awaits_output_) found_.labelled.emplace_back();
    value_ = is_input ? &found_.labelled.back().input : &found_.labelled.back().answer;
    *value_ = std::move(value);
    awaits_output_ = is_input;
    awaits_block_ = false;
  }

  void require_output() const {
    if (awaits_output_)
      throw UserError(
          say("{}: example {} has an input but no output. Paste both.", file_name_, found_.labelled.size()));
  }

  const std::string& file_name_;
  WrittenExamples found_;
  std::string* value_ = nullptr;
  bool awaits_output_ = false;
  bool awaits_block_ = false;
};

/// A table with a row for each name, and a column for each example, becomes one with a row for each example.
std::vector<TableRow> turned_upright(const std::vector<TableRow>& rows) {
  static const Pattern name_heading(R"(\A(?:매개변수|변수명?|이름|항목|parameter|argument|variable|name|)\z)");
  static const Pattern result_name(R"(\A(?:result|return|answer|output|expected|결과|정답|출력))");
  const auto is_result = [](const TableRow& row) { return result_name.found_in(fold_name(row.cells[0])); };
  const auto is_ragged = [&](const TableRow& row) { return row.cells.size() != rows[0].cells.size(); };
  if (rows.size() < 2 || std::any_of(rows.begin(), rows.end(), is_ragged) || !is_result(rows.back()) ||
      result_name.found_in(fold_name(rows[0].cells.back())))
    return rows;
  const bool has_header = name_heading.found_in(fold_name(rows[0].cells[0])) && rows.size() > 2;
  std::vector<TableRow> upright(rows[0].cells.size(), {rows[0].line});
  for (size_t row = has_header ? 1 : 0; row < rows.size(); ++row) {
    for (size_t column = 0; column < upright.size(); ++column) upright[column].cells.push_back(rows[row].cells[column]);
  }
  return upright;
}

std::vector<TableRow> table_in(const Document& document) {
  static const Pattern result_heading(R"(\A(?:result|return|answer)\z)");
  std::vector<TableRow> table;
  // Under no heading that we know, only its last column's name tells it from other tables.
  for (const bool by_section : {true, false}) {
    for (const Block& block : document) {
      if (block.kind != Block::Kind::table || (by_section && block.section != Section::examples)) continue;
      std::vector<TableRow> rows;
      for (const Strings& cells : block.rows) {
        if (!cells.empty()) rows.push_back({block.line + rows.size(), cells});
      }
      rows = turned_upright(rows);
      if (rows.size() < 2 || (!by_section && !result_heading.found_in(fold_name(rows[0].cells.back())))) continue;
      if (table.empty() || table[0].cells == rows[0].cells)
        table.insert(table.end(), rows.begin() + (table.empty() ? 0 : 1), rows.end());
    }
    if (!table.empty()) break;
  }
  return table;
}

}  // namespace

WrittenExamples examples_in(const Document& document, const std::string& file_name) {
  // Beside examples that name their arguments, a table only explains one.
  static const Pattern named_input(R"(^\s*Input:\s*\w+ = )");
  const bool has_named =
      std::ranges::any_of(document, [](const Block& block) { return named_input.found_in(block.text); });
  std::vector<TableRow> table = has_named ? std::vector<TableRow>() : table_in(document);
  return table.empty() ? LabelReader(file_name).read(document) : WrittenExamples{std::move(table)};
}

WrittenExamples parse_examples(std::string_view text, const std::string& file_name) {
  const Document page = read_pasted_text(text);
  const bool is_page = std::count_if(page.begin(), page.end(), [](const Block& block) { return block.is_label; }) > 1;
  if (WrittenExamples found = is_page ? examples_in(page, file_name) : WrittenExamples{}; !found.empty()) return found;
  const Document alone = read_pasted_text("Examples\n" + std::string(text));
  if (WrittenExamples found = LabelReader(file_name).read(alone); !found.empty()) return found;

  std::vector<TableRow> rows = parse_table(replace_all(text, "\u00A0", " "));
  // A copied table often starts with its caption.
  rows.erase(rows.begin(), std::find_if(rows.begin(), rows.end(), [](const TableRow& row) {
               return row.cells.size() > 1 && !row.cells[1].empty();
             }));
  if (rows.size() < 2) {
    throw UserError(
        say("{}: it has no examples. Give a header and then a row for each, separated by tabs, commas or |; or label "
            "them Input and Output.",
            file_name));
  }
  return {turned_upright(rows)};
}

}  // namespace umpire
