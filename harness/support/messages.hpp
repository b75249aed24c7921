#pragma once

// Text for people, before its language is chosen. English text is its own id in the catalogues.

#include <fmt/core.h>

#include <functional>
#include <string>
#include <vector>

namespace umpire {

/// Either text that is the same in every language, or a phrase's id with its arguments. A renderer translates it.
class Message {
 public:
  Message() = default;
  Message(std::string text) : text_(std::move(text)) {}
  Message(std::string_view text) : text_(text) {}
  Message(const char* text) : text_(text) {}
  /// `id` has a `{}` for each argument.
  Message(std::string id, std::vector<Message> arguments)
      : text_(std::move(id)), arguments_(std::move(arguments)), is_phrase_(true) {}

  bool empty() const { return text_.empty(); }
  bool is_phrase() const { return is_phrase_; }
  /// The text, or a phrase's id.
  const std::string& text() const { return text_; }
  const std::vector<Message>& arguments() const { return arguments_; }

  std::string render(const std::function<std::string_view(std::string_view id)>& translate) const;
  std::string english() const {
    return render([](std::string_view id) { return id; });
  }

  friend Message operator+(Message first, Message second);
  Message& operator+=(Message more) { return *this = std::move(*this) + std::move(more); }
  bool operator==(const Message& other) const = default;

 private:
  std::string text_;
  std::vector<Message> arguments_;
  bool is_phrase_ = false;
};

using Messages = std::vector<Message>;

namespace detail {

template <class Value>
Message as_message(const Value& value) {
  if constexpr (std::is_integral_v<Value>) {
    return std::to_string(value);
  } else {
    return value;
  }
}

template <class>
using AsText = std::string_view;

}  // namespace detail

/// A phrase that the catalogues translate.
template <class... Arguments>
Message say(fmt::format_string<detail::AsText<Arguments>...> english, const Arguments&... arguments) {
  const fmt::string_view id = english;
  return {std::string(id.data(), id.size()), Messages{detail::as_message(arguments)...}};
}

}  // namespace umpire
