#include "report/locale.hpp"

#include "report/particles.hpp"
#include "support/once.hpp"
#include "support/resources.hpp"
#include "support/yaml.hpp"

namespace umpire {

Locale::Locale(const std::string& id) : id_(id) {
  using Catalogue = std::map<std::string, std::string, std::less<>>;
  static OncePerKey<Catalogue> catalogues;
  translations_ = &catalogues.get(id, [&] {
    Catalogue catalogue;
    const Yaml file = id == "en" ? Yaml() : Yaml::load(resource("messages") / (id + ".yaml"));
    for (const Yaml& entry : file.entries()) catalogue[entry.key()] = with_open_particles(entry.text());
    return catalogue;
  });
}

Locale Locale::from_environment() {
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(variable);
    if (value != nullptr && *value != '\0') return Locale(std::string_view(value).starts_with("ko") ? "ko" : "en");
  }
  return Locale();
}

std::string Locale::operator()(const Message& message) const {
  std::string text = message.render([&](std::string_view english) {
    const auto found = translations_->find(english);
    return found == translations_->end() ? english : std::string_view(found->second);
  });
  return translations_->empty() || !message.is_phrase() ? text : with_particles_chosen(text);
}

}  // namespace umpire
