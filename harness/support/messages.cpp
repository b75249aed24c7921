#include "support/messages.hpp"

#include "support/resources.hpp"
#include "support/yaml.hpp"

namespace umpire {
namespace {

struct Catalogue {
  std::string locale = "en";
  std::map<std::string, std::string, std::less<>> translations;
};

Catalogue& catalogue() {
  static Catalogue chosen;
  return chosen;
}

}  // namespace

void set_locale(const std::string& locale) {
  Catalogue chosen{locale, {}};
  if (locale != "en") {
    const Yaml file = Yaml::load(resource("messages") / (locale + ".yaml"));
    for (const Yaml& entry : file.entries()) chosen.translations[entry.key()] = entry.text();
  }
  catalogue() = std::move(chosen);
}

const std::string& current_locale() { return catalogue().locale; }

std::string locale_from_environment() {
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(variable);
    if (value != nullptr && *value != '\0') return std::string_view(value).starts_with("ko") ? "ko" : "en";
  }
  return "en";
}

std::string_view translate(std::string_view english) {
  const auto found = catalogue().translations.find(english);
  return found == catalogue().translations.end() ? english : found->second;
}

}  // namespace umpire
