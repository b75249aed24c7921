#include "problem/verdict.hpp"

#include <array>

#include "support/messages.hpp"

namespace umpire {
namespace {

constexpr std::array<std::string_view, 9> kVerdictNames = {"AC", "WA", "TLE", "MLE", "OLE", "RTE", "CE", "JE", "SKIP"};

}  // namespace

std::string name_of(Verdict verdict) { return std::string(kVerdictNames.at(static_cast<size_t>(verdict))); }

std::optional<Verdict> verdict_named(std::string_view name) {
  for (size_t i = 0; i < kVerdictNames.size(); ++i) {
    if (kVerdictNames[i] == name) return static_cast<Verdict>(i);
  }
  return {};
}

Message meaning_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::AC:
      return say("accepted");
    case Verdict::WA:
      return say("wrong answer");
    case Verdict::TLE:
      return say("time limit exceeded");
    case Verdict::MLE:
      return say("memory limit exceeded");
    case Verdict::OLE:
      return say("output limit exceeded");
    case Verdict::RTE:
      return say("run-time error");
    case Verdict::CE:
      return say("compile error");
    case Verdict::JE:
      return say("judge error");
    case Verdict::SKIP:
      break;
  }
  return say("not run");
}

std::string name_of(Tested tested) {
  return tested == Tested::examples ? "examples" : tested == Tested::small ? "small" : "full";
}

std::optional<Tested> tested_named(std::string_view name) {
  for (const Tested tested : {Tested::examples, Tested::small, Tested::full}) {
    if (name_of(tested) == name) return tested;
  }
  return {};
}

}  // namespace umpire
