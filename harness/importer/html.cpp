#include "importer/html.hpp"

#include <gumbo.h>

#include <algorithm>
#include <span>
#include <utility>

#include "support/errors.hpp"
#include "support/markdown.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

/// The parser's time grows with the square of the nesting, which only this bounds.
constexpr size_t kMostTags = 40'000;
constexpr size_t kDeepestElement = 120;

std::span<const GumboNode* const> children_of(const GumboNode* node) {
  if (node->type != GUMBO_NODE_ELEMENT) return {};
  return {reinterpret_cast<const GumboNode* const*>(node->v.element.children.data), node->v.element.children.length};
}

std::string tag_of(const GumboNode* node) {
  if (node->type != GUMBO_NODE_ELEMENT) return "";
  if (node->v.element.tag != GUMBO_TAG_UNKNOWN) return gumbo_normalized_tagname(node->v.element.tag);
  GumboStringPiece name = node->v.element.original_tag;
  gumbo_tag_from_original_text(&name);
  return name.data == nullptr ? "" : ascii_lower({name.data, name.length});
}

std::string attribute_of(const GumboNode* node, const std::string& name) {
  const GumboAttribute* found =
      node->type == GUMBO_NODE_ELEMENT ? gumbo_get_attribute(&node->v.element.attributes, name.c_str()) : nullptr;
  return found == nullptr ? "" : found->value;
}

bool fits(const GumboNode* node, const std::string& selector) {
  if (selector[0] == '#') return attribute_of(node, "id") == selector.substr(1);
  if (selector[0] == '.') return has(words_of(attribute_of(node, "class")), selector.substr(1));
  const size_t sign = selector.find('=');
  return sign == std::string::npos ? tag_of(node) == selector
                                   : attribute_of(node, selector.substr(0, sign)) == selector.substr(sign + 1);
}

const GumboNode* first_below(const GumboNode* root, const std::string& selector) {
  for (std::vector<const GumboNode*> pending = {root}; !pending.empty();) {
    const GumboNode* node = pending.back();
    pending.pop_back();
    if (fits(node, selector)) return node;
    const auto children = children_of(node);
    pending.insert(pending.end(), children.rbegin(), children.rend());
  }
  return nullptr;
}

bool is_unseen(const GumboNode* node, const std::string& tag) {
  static const Pattern hidden(R"(display\s*:\s*none)");
  return has({"script", "style", "button", "noscript", "svg", "iframe", "object", "select", "nav", "mjx-math",
              "annotation", "del", "s", "strike"},
             tag) ||
         hidden.found_in(attribute_of(node, "style")) || fits(node, ".katex-html");
}

/// Only an address on the web, with nothing in it that could end the link.
std::string web_link(const std::string& label, const std::string& address) {
  static const Pattern web(R"(\Ahttps?://[^\s<>\\`|]+\z)");
  return web.found_in(address) ? label + " <" + address + ">" : label;
}

/// Lays elements out as blocks.
class BlockWriter {
 public:
  Document finish(const GumboNode* root) {
    for (const GumboNode* child : children_of(root)) add(child, 0);
    end_block();
    return std::move(blocks_);
  }

 private:
  /// A run of text, or of code.
  struct Piece {
    std::string text;
    bool is_code = false;
    /// An address that only the Markdown shows.
    bool is_link = false;
  };

  void add(const GumboNode* node, size_t depth) {
    if (node->type == GUMBO_NODE_TEXT || node->type == GUMBO_NODE_WHITESPACE || node->type == GUMBO_NODE_CDATA)
      return put(
          replace_all(keeps_lines_ ? node->v.text.text : replace_all(node->v.text.text, "\n", " "), "\u00A0", " "));
    const std::string tag = tag_of(node);
    if (depth > kDeepestElement) throw UserError(say("its elements nest too deeply. Paste the page's text instead."));
    if (is_unseen(node, tag)) return;
    if (tag == "mjx-container") {
      // MathJax draws a formula up to three times, and only one of them is its source.
      if (const GumboNode* source = first_below(node, ".mjx-copytext")) return add_children(source, depth);
    }
    if (tag == "br") return put("\n");
    if (tag == "img") return put_link("[" + attribute_of(node, "alt") + "]", attribute_of(node, "src"));
    if (tag == "table" && !is_inline_) return add_table(node, depth);
    if (has({"p", "div", "li", "ul", "ol", "pre", "section", "blockquote", "hr", "dd", "dt", "tr", "h1", "h2", "h3",
             "h4", "h5", "h6"},
            tag))
      return add_block(node, tag, depth);
    add_inline(node, tag, depth);
  }

  void add_children(const GumboNode* node, size_t depth) {
    for (const GumboNode* child : children_of(node)) add(child, depth + 1);
  }

  void add_inline(const GumboNode* node, const std::string& tag, size_t depth) {
    const bool was_code = std::exchange(is_code_, is_code_ || tag == "code");
    if (has({"msup", "msub"}, tag) && children_of(node).size() == 2) {
      add(children_of(node)[0], depth + 1);
      put(tag == "msup" ? "^{" : "_{");
      add(children_of(node)[1], depth + 1);
      put("}");
    } else if (tag == "sup") {
      static const Pattern compound(R"(\w\s*[-+*/])");
      const std::string power = plain(inline_pieces(node, depth));
      put(has({"th", "st", "nd", "rd", ""}, power) ? power
          : compound.found_in(power)               ? "^(" + power + ")"
                                                   : "^" + power);
    } else {
      put(tag == "sub" ? "_" : tag == "q" ? "\"" : "");
      add_children(node, depth);
      put(tag == "q" ? "\"" : "");
    }
    is_code_ = was_code;
    if (tag == "a") put_link("", attribute_of(node, "href"));
  }

  void add_block(const GumboNode* node, const std::string& tag, size_t depth) {
    if (is_inline_) {
      add_children(node, depth);
      if (!pieces_.empty() && !pieces_.back().text.ends_with('\n')) put("\n");
      return;
    }
    end_block();
    if (tag == "pre") {
      keeps_lines_ = true;
      blocks_.push_back({Block::Kind::code, plain(inline_pieces(node, depth))});
      keeps_lines_ = false;
      return;
    }
    const bool is_list = tag == "ul" || tag == "ol";
    if (is_list) lists_.push_back(tag == "ol" ? 1 : 0);
    if (tag == "li" && !lists_.empty()) bullet_ = lists_.back() == 0 ? "- " : std::to_string(lists_.back()++) + ". ";
    add_children(node, depth);
    end_block(tag.size() == 2 && tag[0] == 'h' && tag != "hr");
    if (is_list) lists_.pop_back();
  }

  void add_table(const GumboNode* table, size_t depth) {
    end_block();
    Block block{Block::Kind::table};
    std::vector<Strings> shown;
    for (const GumboNode* part : children_of(table)) {
      for (const GumboNode* row : children_of(part)) {
        if (tag_of(row) != "tr") continue;
        block.rows.emplace_back();
        shown.emplace_back();
        for (const GumboNode* cell : children_of(row)) {
          if (!has({"td", "th"}, tag_of(cell))) continue;
          const std::vector<Piece> pieces = inline_pieces(cell, depth);
          block.rows.back().emplace_back(trim(plain(pieces)));
          shown.back().push_back(marked_up(pieces));
        }
        block.text += join(block.rows.back(), "\t") + "\n";
      }
    }
    block.markdown = markdown_table(shown);
    if (!trim(block.text).empty()) blocks_.push_back(std::move(block));
  }

  std::vector<Piece> inline_pieces(const GumboNode* node, size_t depth) {
    std::vector<Piece> outer = std::exchange(pieces_, {});
    const bool was_inline = std::exchange(is_inline_, true);
    add_children(node, depth);
    is_inline_ = was_inline;
    return std::exchange(pieces_, std::move(outer));
  }

  void put(const std::string& text) {
    if (text.empty()) return;
    // Neighbours are escaped as one, so that no markup can be put together from harmless halves.
    if (pieces_.empty() || pieces_.back().is_code != is_code_ || pieces_.back().is_link)
      pieces_.push_back({"", is_code_});
    pieces_.back().text += text;
  }

  void put_link(const std::string& label, const std::string& address) {
    const std::string link = web_link("", address);
    if (!link.empty()) pieces_.push_back({" " + inert_markdown(label) + link + " ", false, true});
  }

  static std::string plain(const std::vector<Piece>& pieces) {
    std::string text;
    for (const Piece& piece : pieces) text += piece.is_link ? "" : piece.text;
    return text;
  }

  static std::string marked_up(const std::vector<Piece>& pieces) {
    static const Pattern line_break(R"([ \t]*\n\s*)");
    std::string text;
    for (const Piece& piece : pieces)
      text += piece.is_link ? piece.text : piece.is_code ? markdown_code(piece.text) : inert_markdown(piece.text);
    return line_break.replace(std::string(trim(text)), "  \n");
  }

  void end_block(bool is_heading = false) {
    const std::vector<Piece> pieces = std::exchange(pieces_, {});
    Block block{is_heading ? Block::Kind::heading : Block::Kind::paragraph, std::string(trim(plain(pieces))),
                marked_up(pieces)};
    if (block.markdown.empty()) return;
    if (!lists_.empty() && !is_heading) {
      // Four spaces too many would make an item a block of code.
      indent_ = std::min(3 * (lists_.size() - 1), follows_item() ? indent_ + 3 : 0);
      block.kind = Block::Kind::item;
      block.markdown = std::string(indent_, ' ') + std::exchange(bullet_, "  ") + block.markdown;
    }
    blocks_.push_back(std::move(block));
  }

  bool follows_item() const { return !blocks_.empty() && blocks_.back().kind == Block::Kind::item; }

  Document blocks_;
  std::vector<Piece> pieces_;
  /// The next number of each open list; 0 for bullets.
  std::vector<size_t> lists_;
  std::string bullet_;
  size_t indent_ = 0;
  bool is_code_ = false;
  bool is_inline_ = false;
  bool keeps_lines_ = false;
};

}  // namespace

Html::Html(std::string text, const std::string& file_name)
    : text_(std::make_shared<const std::string>(std::move(text))) {
  static const Pattern tag(R"(<[A-Za-z])");
  size_t tags = 0;
  for (auto found = tag.find(*text_); !found.empty(); found = tag.find(*text_, end_in(*text_, found[0]))) {
    if (++tags > kMostTags)
      throw UserError(
          say("{}: it has over {} tags. Paste the page's text instead.", file_name, format_count(kMostTags)));
  }
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;
  tree_ = {gumbo_parse_with_options(&options, text_->data(), text_->size()),
           [](GumboOutput* tree) { gumbo_destroy_output(&kGumboDefaultOptions, tree); }};
}

const GumboNode* Html::find(const std::string& selector) const { return first_below(tree_->root, selector); }

Document Html::document(const std::string& selector) const {
  const GumboNode* root = find(selector);
  return root == nullptr ? Document{} : BlockWriter().finish(root);
}

std::string Html::text(const std::string& selector) const {
  Strings texts;
  for (const Block& block : document(selector)) texts.push_back(block.text);
  return join(texts, "\n");
}

std::string Html::raw_text(const std::string& selector) const {
  std::string text;
  for (std::vector<const GumboNode*> pending = {find(selector)}; !pending.empty() && pending.back() != nullptr;) {
    const GumboNode* node = pending.back();
    pending.pop_back();
    if (node->type == GUMBO_NODE_TEXT || node->type == GUMBO_NODE_WHITESPACE) text += node->v.text.text;
    if (tag_of(node) == "br") text += '\n';
    const auto children = children_of(node);
    pending.insert(pending.end(), children.rbegin(), children.rend());
  }
  return replace_all(text, "\u00A0", " ");
}

std::string Html::attribute(const std::string& selector, const std::string& name) const {
  const GumboNode* element = find(selector);
  return element == nullptr ? "" : attribute_of(element, name);
}

}  // namespace umpire
