// A page as a browser copies it, or as Markdown.

#include <algorithm>

#include "importer/document.hpp"
#include "support/markdown.hpp"
#include "support/pattern.hpp"
#include "support/table.hpp"

namespace umpire {
namespace {

bool is_table_line(std::string_view line) { return contains(trim(line), "\t") || trim(line).starts_with('|'); }

class PasteReader {
 public:
  explicit PasteReader(std::string_view text) : lines_(lines_of(replace_all(text, "\u00A0", " "))) {}

  Document read() {
    while (next_ < lines_.size()) {
      const size_t first = next_;
      const size_t before = document_.size();
      read_block();
      if (document_.size() == before) continue;
      document_[before].line = first + 1;
      document_[before].may_be_example = first == cut_at_;
    }
    assign_sections(document_);
    return std::move(document_);
  }

 private:
  void read_block() {
    static const Pattern bullet(R"(\A\s*(?:[-*•·]|(#+))\s+)");
    const std::string& line = lines_[next_];
    if (trim(line).starts_with("```")) return read_fenced();
    if (is_table_line(line)) return read_table();
    ++next_;
    if (trim(line).empty()) return;
    if (const std::optional<Section> named = section_named(line, section_)) {
      section_ = *named;
      document_.push_back({Block::Kind::heading, bullet.replace(line, "")});
      if (section_ == Section::example_input || section_ == Section::example_output) read_sample(line);
      return;
    }
    const auto marked = bullet.find(line);
    const std::string text(trim(bullet.replace(line, "")));
    const bool is_item = (!marked.empty() && marked[1].empty()) || section_ == Section::constraints;
    document_.push_back(
        {is_item ? Block::Kind::item : Block::Kind::paragraph, text, (is_item ? "- " : "") + inert_markdown(text)});
  }

  void read_fenced() {
    std::string text;
    for (++next_; next_ < lines_.size() && !trim(lines_[next_]).starts_with("```"); ++next_)
      text += lines_[next_] + "\n";
    ++next_;
    document_.push_back({Block::Kind::code, text});
  }

  /// Nothing marks its end, so it runs to the next label, or to a sentence that explains it.
  void read_sample(const std::string& label) {
    static const Pattern sentence(R"(\p{Hangul}.* .*다\.\s*$|^\s*(?:Explanation|※))");
    const auto is_blank = [&](size_t i) { return trim(lines_[i]).empty() || trim(lines_[i]) == "Copy"; };
    while (next_ < lines_.size() && is_blank(next_)) ++next_;
    if (next_ < lines_.size() && trim(lines_[next_]).starts_with("```")) return read_fenced();
    const size_t first = next_;
    for (bool is_korean = false; next_ < lines_.size(); ++next_) {
      const std::string& line = lines_[next_];
      if (section_named(line, section_) && has_hangul(line) == has_hangul(label)) break;
      if (next_ > first && !is_korean && sentence.found_in(line)) {
        cut_at_ = next_;
        break;
      }
      is_korean = is_korean || has_hangul(line);
    }
    size_t end = next_;
    while (end > first && is_blank(end - 1)) --end;
    std::string text;
    for (size_t i = first; i < end; ++i) text += lines_[i] + "\n";
    document_.push_back({Block::Kind::code, text});
  }

  void read_table() {
    std::string text;
    for (; next_ < lines_.size() && is_table_line(lines_[next_]); ++next_) text += lines_[next_] + "\n";
    Block table{Block::Kind::table, text};
    std::vector<Strings> shown;
    for (TableRow& row : parse_table(text)) {
      std::transform(row.cells.begin(), row.cells.end(), std::back_inserter(shown.emplace_back()), inert_markdown);
      table.rows.push_back(std::move(row.cells));
    }
    table.markdown = markdown_table(shown);
    if (!table.rows.empty()) document_.push_back(std::move(table));
  }

  Strings lines_;
  size_t next_ = 0;
  size_t cut_at_ = SIZE_MAX;
  Section section_ = Section::story;
  Document document_;
};

}  // namespace

Document read_pasted_text(std::string_view text) { return PasteReader(text).read(); }

}  // namespace umpire
