#pragma once

#include "practice/desk.hpp"
#include "web/site.hpp"

namespace umpire {

/// Where a learner's own session and a place in a hosted test differ. Each of these may refuse the call by throwing.
struct DeskPolicy {
  Role role;
  std::function<Desk&(const Call&)> desk;
  std::function<WebJson(const Call&)> state;
  std::function<size_t(const Call&, const Code&, const std::string& key)> submit;
  /// Whether they may learn the answers to their own cases.
  std::function<bool()> reveals_answers;
  /// Whether they may retry an attempt that met a judge error, and be told its cause, which may speak of a hidden test.
  bool handles_failures = false;
  /// The lane to watch. It is there even while `desk` refuses.
  std::function<Lane&(const Call&)> lane;
};

/// The routes under /api/tests/:test that both have.
std::vector<Route> desk_routes(const DeskPolicy& policy);

/// Throws HttpError.
const Recipe& language_named(const std::string& id);

}  // namespace umpire
