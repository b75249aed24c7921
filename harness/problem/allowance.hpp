#pragma once

#include <map>

#include "support/yaml.hpp"

namespace umpire {

/// How a limit for one language follows from the problem's. A factor of 0 makes it a fixed one.
struct Scaling {
  double factor = 1;
  double extra = 0;

  double of(double limit) const { return limit * factor + extra; }
  bool operator==(const Scaling&) const = default;
};

/// What a site gave a slower or a larger language, in seconds and MiB.
struct LanguageLimits {
  Scaling time;
  Scaling memory;
};

/// By recipe id.
using LimitsByLanguage = std::map<std::string, LanguageLimits>;

/// Reads the value of `language_limits` in umpire.yaml. Throws UserError.
LimitsByLanguage read_language_limits(const Yaml& given, Strings& warnings);

/// The same as that file has it; empty if there are none.
std::string language_limits_setting(const LimitsByLanguage& limits);

}  // namespace umpire
