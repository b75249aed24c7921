#pragma once

#include <map>
#include <memory>

#include "support/messages.hpp"

namespace umpire {

/// A reader's language. Each request has its own.
class Locale {
 public:
  /// "ko" or "en".
  explicit Locale(const std::string& id = "en");
  /// Korean if LC_ALL, LC_MESSAGES or LANG asks for it.
  static Locale from_environment();

  const std::string& id() const { return id_; }
  std::string operator()(const Message& message) const;

 private:
  std::string id_;
  const std::map<std::string, std::string, std::less<>>* translations_;
};

}  // namespace umpire
