#include "problem/allowance.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "language/recipe.hpp"

namespace umpire {
namespace {

Scaling scaling_in(const Yaml& given) {
  if (!given) return {};
  if (!given.is_list() || given.items().size() != 2) given.fail(say("must be [factor, extra], such as [3, 2]"));
  const Scaling scaling{given.items()[0].number(1), given.items()[1].number(0)};
  if (std::min(scaling.factor, scaling.extra) < 0 || scaling.of(1) <= 0 || scaling.of(1) > 1e6)
    given.fail(say("must be [factor, extra], such as [3, 2]"));
  return scaling;
}

}  // namespace

LimitsByLanguage read_language_limits(const Yaml& given, Strings& warnings) {
  LimitsByLanguage limits;
  for (const Yaml& entry : given.entries()) {
    if (language_with_id(entry.key()) == nullptr) warnings.push_back(entry.where() + ": is the id of no language here");
    append(warnings, entry.unknown_keys({"time", "memory"}));
    limits[entry.key()] = {scaling_in(entry["time"]), scaling_in(entry["memory"])};
  }
  return limits;
}

std::string language_limits_setting(const LimitsByLanguage& limits) {
  std::string text;
  for (const auto& [language, own] : limits) {
    text += fmt::format("  {}: {{time: [{}, {}], memory: [{}, {}]}}\n", language, own.time.factor, own.time.extra,
                        own.memory.factor, own.memory.extra);
  }
  return text.empty() ? "" : "language_limits:\n" + text;
}

}  // namespace umpire
