#include "judge/diagnosis.hpp"

#include <algorithm>
#include <array>

namespace umpire {
namespace {

constexpr std::array<std::string_view, 13> kDiagnosisKinds = {
    "index", "key",    "null", "divide", "overflow", "uninitialised", "recursion",
    "input", "format", "hang", "growth", "memory",   "other"};

}  // namespace

std::string name_of(Diagnosis::Kind kind) { return std::string(kDiagnosisKinds.at(static_cast<size_t>(kind))); }

Diagnosis::Kind diagnosis_kind_named(std::string_view name) {
  return static_cast<Diagnosis::Kind>(std::find(kDiagnosisKinds.begin(), kDiagnosisKinds.end() - 1, name) -
                                      kDiagnosisKinds.begin());
}

}  // namespace umpire
