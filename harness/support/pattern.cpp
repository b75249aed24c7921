#include "support/pattern.hpp"

#include <re2/re2.h>

#include <mutex>

#include "support/errors.hpp"

namespace umpire {

/// Compiled on first use: a run loads every language's patterns and needs few of them.
struct Pattern::Compiled {
  std::string expression;
  std::once_flag once;
  std::optional<RE2> matcher;

  const RE2& unchecked() {
    std::call_once(once, [&] { matcher.emplace("(?m)" + expression, RE2::Quiet); });
    return *matcher;
  }

  const RE2& get() {
    const RE2& compiled = unchecked();
    if (!compiled.ok()) throw JudgeError("bad pattern " + expression + ": " + compiled.error());
    return compiled;
  }
};

Pattern::Pattern(const std::string& expression) {
  if (expression.empty()) return;
  compiled_ = std::make_shared<Compiled>();
  compiled_->expression = expression;
}

std::string Pattern::fault() const { return compiled_ ? compiled_->unchecked().error() : ""; }

size_t Pattern::group_named(const std::string& name) const {
  const auto& groups = compiled_->get().NamedCapturingGroups();
  return groups.contains(name) ? static_cast<size_t>(groups.at(name)) : 0;
}

std::vector<std::string_view> Pattern::find(std::string_view text, size_t from) const {
  if (!compiled_ || from > text.size()) return {};
  const RE2& matcher = compiled_->get();
  const int count = matcher.NumberOfCapturingGroups() + 1;
  std::vector<re2::StringPiece> pieces(static_cast<size_t>(count));
  if (!matcher.Match({text.data(), text.size()}, from, text.size(), RE2::UNANCHORED, pieces.data(), count)) return {};
  std::vector<std::string_view> groups;
  groups.reserve(pieces.size());
  for (const auto& piece : pieces) groups.emplace_back(piece.data(), piece.size());
  return groups;
}

std::string Pattern::replace(std::string text, const std::string& replacement) const {
  if (compiled_) RE2::GlobalReplace(&text, compiled_->get(), replacement);
  return text;
}

std::string Pattern::escape(const std::string& literal) { return RE2::QuoteMeta(literal); }

bool has_hangul(std::string_view text) {
  static const Pattern hangul(R"(\p{Hangul})");
  return hangul.found_in(text);
}

}  // namespace umpire
