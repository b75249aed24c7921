#include "support/messages.hpp"

namespace umpire {

std::string Message::render(const std::function<std::string_view(std::string_view)>& translate) const {
  if (!is_phrase_) return text_;
  std::string_view rest = translate(text_);
  std::string text;
  size_t next = 0;
  for (size_t open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
    // A translation may reorder the arguments, as {1} and {0}.
    const bool is_numbered = rest.substr(open + 1, 1) != "}";
    text.append(rest.substr(0, open));
    text += arguments_.at(is_numbered ? static_cast<size_t>(rest.at(open + 1) - '0') : next++).render(translate);
    rest.remove_prefix(std::min(rest.size(), open + (is_numbered ? 3 : 2)));
  }
  return text.append(rest);
}

Message operator+(Message first, Message second) {
  if (first.empty()) return second;
  if (second.empty()) return first;
  if (!first.is_phrase_ && !second.is_phrase_) return first.text_ + second.text_;
  return {"{}{}", Messages{std::move(first), std::move(second)}};
}

}  // namespace umpire
