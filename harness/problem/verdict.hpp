#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "support/messages.hpp"

namespace umpire {

/// JE is a fault of the judge's or of the package's, and SKIP a case that was not run.
enum class Verdict : uint8_t { AC, WA, TLE, MLE, OLE, RTE, CE, JE, SKIP };

/// "AC", "WA" and so on.
std::string name_of(Verdict verdict);
std::optional<Verdict> verdict_named(std::string_view name);

/// "wrong answer" and so on.
Message meaning_of(Verdict verdict);

inline bool is_failure(Verdict verdict) { return verdict != Verdict::AC && verdict != Verdict::SKIP; }

/// How far the tests behind a grade go. Small ones cannot show that a solution is fast enough.
enum class Tested : uint8_t { examples, small, full };

/// As reports and umpire.yaml have them.
std::string name_of(Tested tested);
std::optional<Tested> tested_named(std::string_view name);

}  // namespace umpire
