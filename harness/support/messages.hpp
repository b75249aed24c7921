#pragma once

// The human language of messages. English text is its own key in the catalogues.

#include <fmt/core.h>

#include <string>

namespace umpire {

/// Chooses "ko" or "en" for the whole process. Call it before any thread starts.
void set_locale(const std::string& locale);
const std::string& current_locale();
/// "ko" if LC_ALL, LC_MESSAGES or LANG asks for Korean, else "en".
std::string locale_from_environment();

std::string_view translate(std::string_view english);

/// Formats a message in the chosen language.
template <class... Arguments>
std::string say(fmt::format_string<const Arguments&...> english, const Arguments&... arguments) {
  const fmt::string_view key = english;
  return fmt::vformat(translate({key.data(), key.size()}), fmt::make_format_args(arguments...));
}

}  // namespace umpire
