#include "report/markdown_text.hpp"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

#include <memory>
#include <mutex>
#include <utility>

#include "support/encoding.hpp"

namespace umpire {
namespace {

constexpr size_t kDeepestMarkdown = 32;

std::vector<cmark_node*> children_of(cmark_node* node) {
  std::vector<cmark_node*> children;
  for (cmark_node* child = cmark_node_first_child(node); child != nullptr; child = cmark_node_next(child))
    children.push_back(child);
  return children;
}

std::string inline_text(cmark_node* node) {
  const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(node), cmark_iter_free);
  std::string text;
  for (cmark_event_type event{}; (event = cmark_iter_next(walk.get())) != CMARK_EVENT_DONE;) {
    cmark_node* part = cmark_iter_get_node(walk.get());
    const cmark_node_type type = cmark_node_get_type(part);
    const char* quote = type == CMARK_NODE_CODE ? "`" : "";
    if (const char* literal = cmark_node_get_literal(part)) text.append(quote).append(literal).append(quote);
    if (type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_LINEBREAK) text += ' ';
    if (type == CMARK_NODE_LINK && event == CMARK_EVENT_EXIT && !text.ends_with(cmark_node_get_url(part))) {
      text += std::string(" <") + cmark_node_get_url(part) + ">";
    }
  }
  return text;
}

class MarkdownShower {
 public:
  MarkdownShower(Screen& screen, size_t columns) : screen_(screen), columns_(columns) {}

  void show(cmark_node* node, size_t indent, size_t depth) {
    const std::string type = cmark_node_get_type_string(node);
    if (type == "paragraph") return wrap(inline_text(node), indent);
    if (type == "heading") return screen_.line(inline_text(node), Tone::strong);
    if (type == "table") return show_table(node);
    if (type == "code_block" || type == "html_block") {
      for (const std::string& line : lines_of(cmark_node_get_literal(node))) screen_.line({{line}}, indent + 4);
    }
    int number = cmark_node_get_list_start(node);
    for (cmark_node* child : depth < kDeepestMarkdown ? children_of(node) : std::vector<cmark_node*>{}) {
      if (type == "document") screen_.gap();
      if (type == "list")
        bullet_ = cmark_node_get_list_type(node) == CMARK_BULLET_LIST ? " • " : std::to_string(number++) + ". ";
      show(child, type == "list" || type == "block_quote" ? indent + 3 : indent, depth + 1);
    }
  }

 private:
  void wrap(const std::string& text, size_t indent) {
    std::string line = std::string(indent - std::min(indent, display_width(bullet_)), ' ') + std::exchange(bullet_, "");
    for (const std::string& word : words_of(text)) {
      if (display_width(line) > indent && display_width(line + word) > columns_)
        screen_.line(std::exchange(line, std::string(indent, ' ')));
      line += word + " ";
    }
    screen_.line(line);
  }

  void show_table(cmark_node* table) {
    std::vector<Row> rows;
    for (cmark_node* row : children_of(table)) {
      rows.emplace_back();
      for (cmark_node* cell : children_of(row))
        rows.back().push_back({inline_text(cell), rows.size() == 1 ? Tone::faint : Tone::plain});
    }
    screen_.table(rows);
  }

  Screen& screen_;
  size_t columns_;
  std::string bullet_;
};

using Document = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

Document parse_markdown(const std::string& markdown) {
  static std::once_flag registered;
  std::call_once(registered, cmark_gfm_core_extensions_ensure_registered);
  const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(cmark_parser_new(CMARK_OPT_DEFAULT),
                                                                           cmark_parser_free);
  cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension("table"));
  cmark_parser_feed(parser.get(), markdown.data(), markdown.size());
  return {cmark_parser_finish(parser.get()), cmark_node_free};
}

MarkdownNode tree_of(cmark_node* node, size_t depth) {
  if (depth == kDeepestMarkdown) return {"text", inline_text(node)};
  const char* literal = cmark_node_get_literal(node);
  const char* address = cmark_node_get_url(node);
  MarkdownNode tree{cmark_node_get_type_string(node),
                    literal != nullptr   ? literal
                    : address != nullptr ? address
                                         : "",
                    cmark_node_get_heading_level(node) + cmark_node_get_list_start(node)};
  if (cmark_node_get_list_type(node) == CMARK_BULLET_LIST) tree.number = 0;
  for (cmark_node* child : children_of(node)) tree.children.push_back(tree_of(child, depth + 1));
  return tree;
}

}  // namespace

MarkdownNode markdown_tree(const std::string& markdown) { return tree_of(parse_markdown(markdown).get(), 0); }

void show_markdown(Screen& screen, const std::string& markdown, size_t columns) {
  MarkdownShower(screen, columns).show(parse_markdown(markdown).get(), 0, 0);
}

std::string markdown_as_latex(const std::string& markdown) {
  const std::unique_ptr<char, decltype(&std::free)> rendered(
      cmark_render_latex(parse_markdown(markdown).get(), CMARK_OPT_DEFAULT, 0), std::free);
  std::string text = rendered.get();
  const std::vector<std::pair<const char*, const char*>> for_problem_statements = {
      {"≤", "$\\le$"}, {"≥", "$\\ge$"}, {"×", "$\\times$"}, {"\\subsection{", "\\section*{"}, {"{table}", "{center}"}};
  for (const auto& [from, to] : for_problem_statements) text = replace_all(text, from, to);
  return text;
}

}  // namespace umpire
