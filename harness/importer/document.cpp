#include "importer/document.hpp"

#include <algorithm>

#include "support/encoding.hpp"
#include "support/markdown.hpp"
#include "support/pattern.hpp"

namespace umpire {

std::optional<Section> section_named(std::string_view line, Section current) {
  static const Pattern decoration(R"([\s\x{a0}#*\[\]:：.]|복사$|copy$)");
  static const std::vector<std::pair<Pattern, Section>> labels = [] {
    std::vector<std::pair<Pattern, Section>> made;
    for (const auto& [words, section] : std::vector<std::pair<std::string, Section>>{
             {"문제(?:설명)?|description|problemstatement", Section::story},
             {"정확성테스트(?:케이스)?제한사항", Section::lesser_constraints},
             {"(?:효율성테스트(?:케이스)?)?[제재]한(?:사항|조건)?|매개변수설명|constraints", Section::constraints},
             {R"((?:예제입력|입력예[제시]?|(?:sample|example)input)\d*|(?:입력|input)\d+)", Section::example_input},
             {R"((?:예제출력|출력예[제시]?|(?:sample|example)output)\d*|(?:출력|output)\d+)", Section::example_output},
             {"입력(?:형식)?|input(?:format)?", Section::input},
             {"출력(?:형식)?|output(?:format)?", Section::output},
             {R"((?:입출력예[제시]?|예제입출력|예[제시]|examples?)\d*)", Section::examples},
             {R"((?:입출력예[제시]?|예[제시])\d*(?:에대한)?설명\d*|힌트|노트|출처|알고리즘분류|서브태스크.*|)"
              "테스트케이스구성안내|제한시간안내|hints?|notes?|explanation|follow-?up",
              Section::other}})
      made.emplace_back(Pattern("\\A(?:" + words + ")\\z"), section);
    return made;
  }();
  constexpr size_t kLongestLabel = 100;
  // "Output: 2" gives a value, and is not the label of the second output.
  static const Pattern has_value(R"([:：][\s*]*[^\s*])");
  if (line.size() > kLongestLabel || has_value.found_in(line)) return {};
  const std::string words = decoration.replace(ascii_lower(trim(line)), "");
  const bool is_among_examples =
      current == Section::examples || current == Section::example_input || current == Section::example_output;
  for (const auto& [label, section] : labels) {
    if (!label.found_in(words)) continue;
    if (current == Section::constraints && words.starts_with("note")) return current;
    if (is_among_examples && !contains(words, "형식") && section == Section::input) return Section::example_input;
    if (is_among_examples && !contains(words, "형식") && section == Section::output) return Section::example_output;
    // An explanation goes through the examples by number.
    if (current == Section::other && section == Section::examples && words.starts_with("입출력") &&
        std::isdigit(static_cast<unsigned char>(words.back())) != 0)
      return current;
    return section;
  }
  return {};
}

void assign_sections(Document& document) {
  Section current = Section::story;
  for (Block& block : document) {
    const bool may_be_label = block.kind != Block::Kind::code && block.kind != Block::Kind::table;
    const std::optional<Section> named = may_be_label ? section_named(block.text, current) : std::nullopt;
    current = named.value_or(block.kind == Block::Kind::heading ? Section::story : current);
    block.section = current;
    block.is_label = named.has_value();
  }
}

std::string markdown_table(const std::vector<Strings>& rows) {
  size_t width = 0;
  for (const Strings& row : rows) width = std::max(width, row.size());
  std::string text;
  for (Strings row : rows) {
    if (text.empty()) row.resize(width);
    for (std::string& cell : row) cell = replace_all(replace_all(cell, "\n", " "), "|", "\\|");
    text += "| " + join(row, " | ") + " |\n" + (text.empty() ? "|" + join(Strings(width, "---"), "|") + "|\n" : "");
  }
  return std::string(trim_end(text));
}

std::string statement_of(const Document& document) {
  std::string text;
  bool follows_item = false;
  for (const Block& block : document) {
    const bool is_item = block.kind == Block::Kind::item && !block.is_label;
    const bool is_sample = block.section == Section::example_input || block.section == Section::example_output;
    if (is_sample && (block.is_label || block.kind == Block::Kind::code)) continue;
    if (!text.empty()) text += is_item && follows_item ? "\n" : "\n\n";
    if (block.kind == Block::Kind::code) {
      text += trim_end(markdown_fence(block.text));
    } else if (block.kind == Block::Kind::heading || block.is_label) {
      text += "## " + inert_markdown(join(words_of(block.text), " "));
    } else {
      text += block.markdown;
    }
    follows_item = is_item;
  }
  return printable(with_final_newline(text));
}

}  // namespace umpire
