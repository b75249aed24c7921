#include "gradebook/download/typed_answer.hpp"

#include <gumbo.h>

#include <span>

#include "support/errors.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

/// The parser's time grows with the square of the nesting.
constexpr ptrdiff_t kMostTypedTags = 10'000;

/// An editor writes a line as a paragraph or with a break, and indents it with no-break spaces.
class TypedText {
 public:
  explicit TypedText(bool tags_end_lines) : tags_end_lines_(tags_end_lines) {}

  void add(const GumboNode& node, bool is_preformatted) {
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) {
      const std::string_view words = node.v.text.text;
      const bool is_between_tags = node.type == GUMBO_NODE_WHITESPACE && contains(words, "\n") && !follows_break_;
      if (is_preformatted || !tags_end_lines_) {
        text_ += words;
      } else if (!is_between_tags) {
        text_ += words.substr(words.starts_with('\n') && is_at_line_start() ? 1 : 0);
      }
      follows_break_ = false;
    }
    if (node.type != GUMBO_NODE_ELEMENT) return;
    const GumboElement& element = node.v.element;
    const std::string tag = gumbo_normalized_tagname(element.tag);
    // Canvas heads the page with the assignment's name.
    if (has({"head", "script", "style", "h1"}, tag)) return;
    const bool is_block = has({"p", "div", "pre", "li", "tr"}, tag);
    if (tag == "br" || (is_block && !is_at_line_start())) text_ += '\n';
    for (const void* child : std::span(element.children.data, element.children.length))
      add(*static_cast<const GumboNode*>(child), is_preformatted || tag == "pre");
    if (is_block && !is_at_line_start()) text_ += '\n';
    follows_break_ = tag == "br";
  }

  std::string text() const { return with_final_newline(replace_all(replace_all(text_, "\u00A0", " "), "\u200B", "")); }

 private:
  bool is_at_line_start() const { return text_.empty() || text_.back() == '\n'; }

  bool tags_end_lines_;
  bool follows_break_ = false;
  std::string text_;
};

}  // namespace

std::string typed_text_of(const std::string& html) {
  static const Pattern line_tag(R"((?i)<(?:p|br|pre|div)\b)");
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;
  const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
  const std::unique_ptr<GumboOutput, decltype(destroy)> tree(
      gumbo_parse_with_options(&options, html.data(), html.size()), destroy);
  TypedText text(line_tag.found_in(html));
  text.add(*tree->root, false);
  return text.text();
}

std::string read_typed_answer(const fs::path& page) {
  const std::string html = read_text(page, kMiB);
  if (std::count(html.begin(), html.end(), '<') > kMostTypedTags)
    throw UserError("it has more than " + format_count(kMostTypedTags) + " tags, so it is not read");
  return typed_text_of(html);
}

}  // namespace umpire
