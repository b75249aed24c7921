#pragma once

#include <memory>

#include "importer/document.hpp"

struct GumboInternalOutput;
struct GumboInternalNode;

namespace umpire {

/// A page, parsed as a browser would parse it. A selector is `tag`, `#id`, `.class` or `attribute=value`, and picks the
/// first element that it fits.
class Html {
 public:
  /// Throws UserError if it has too many tags.
  Html(std::string text, const std::string& file_name);

  bool has(const std::string& selector) const { return find(selector) != nullptr; }
  /// These three give nothing where no element fits. Text has its scripts and buttons left out.
  Document document(const std::string& selector) const;
  std::string text(const std::string& selector) const;
  /// All the text in an element, with its spaces and lines as they are.
  std::string raw_text(const std::string& selector) const;
  std::string attribute(const std::string& selector, const std::string& name) const;

 private:
  const GumboInternalNode* find(const std::string& selector) const;

  /// The tree points into the text.
  std::shared_ptr<const std::string> text_;
  std::shared_ptr<GumboInternalOutput> tree_;
};

}  // namespace umpire
