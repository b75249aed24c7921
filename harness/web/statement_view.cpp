#include "web/statement_view.hpp"

#include "problem/statement.hpp"
#include "report/markdown_text.hpp"
#include "web/views.hpp"

namespace umpire {
namespace {

constexpr size_t kLargestAttachment = 32 * kMiB;

WebJson node_view(const MarkdownNode& node) {
  WebJson view = {{"type", node.type}};
  if (!node.text.empty()) view["text"] = node.text;
  if (node.number != 0) view["number"] = node.number;
  if (!node.children.empty()) view["children"] = list_view(node.children, node_view);
  return view;
}

bool shows_picture(const MarkdownNode& node, const std::string& name) {
  return (node.type == "image" && node.text == name) ||
         std::any_of(node.children.begin(), node.children.end(),
                     [&](const MarkdownNode& child) { return shows_picture(child, name); });
}

MarkdownNode statement_tree(const Problem& problem, const Locale& locale) {
  const fs::path file = statement_file(problem, locale.id());
  const std::string text = locale(statement_markdown(problem, locale.id(), Formulas::to_typeset));
  // Where the host keeps a PDF is nothing to a participant.
  return markdown_tree(file.empty() ? text : replace_all(text, file.string(), file.filename().string()));
}

}  // namespace

WebJson statement_view(const Problem& problem, const fs::path& pasted, const Locale& locale) {
  const fs::path file = statement_file(problem, locale.id());
  const bool lacks_one = lacks_statement(problem, locale.id());
  MarkdownNode tree = statement_tree(problem, locale);
  if (lacks_one && is_file(pasted)) {
    const auto samples = std::find_if(tree.children.begin(), tree.children.end(), [](const MarkdownNode& node) {
      return node.type == "heading" && node.number > 1;
    });
    tree.children.insert(samples, markdown_tree(read_text(pasted)));
  }
  return {{"tree", node_view(tree)},
          {"origin", !lacks_one        ? "package"
                     : is_file(pasted) ? "pasted"
                                       : "none"},
          {"pdf", file.extension() == ".pdf" ? file.filename().string() : ""}};
}

HttpResponse statement_attachment(const Problem& problem, const std::string& name, const Locale& locale) {
  static const std::map<std::string, std::string> types = {{".png", "image/png"},
                                                           {".jpg", "image/jpeg"},
                                                           {".jpeg", "image/jpeg"},
                                                           {".gif", "image/gif"},
                                                           {".pdf", "application/pdf"}};
  const fs::path statement = statement_file(problem, locale.id());
  const auto type = types.find(ascii_lower(fs::path(name).extension().string()));
  if (statement.empty() || type == types.end()) throw not_found();
  if (name != statement.filename() && !shows_picture(statement_tree(problem, locale), name)) throw not_found();
  const fs::path file = fs::weakly_canonical(statement.parent_path() / name);
  if (!is_within(file, fs::canonical(statement.parent_path())) || !is_file(file)) throw not_found();
  return file_response(read_file(file, kLargestAttachment), type->second);
}

}  // namespace umpire
