#pragma once

#include <functional>

#include "support/text.hpp"

namespace umpire {

struct FuzzedParser {
  std::string name;
  Strings seeds;
  /// Feeds it any bytes. False if what comes out breaks one of its promises.
  std::function<bool(const std::string&)> holds_up;
};

const std::vector<FuzzedParser>& fuzzed_parsers();

}  // namespace umpire
