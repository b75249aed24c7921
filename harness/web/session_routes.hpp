#pragma once

#include "practice/active_session.hpp"
#include "web/site.hpp"

namespace umpire {

/// Where a learner's own session and a place in a hosted test differ. Each of these may refuse the call by throwing.
struct SessionPolicy {
  Role role;
  std::function<ActiveSession&(const Call&)> active;
  std::function<WebJson(const Call&)> state;
  std::function<size_t(const Call&, const Code&, const std::string& key)> submit;
  /// Whether they may learn the answers to their own cases.
  std::function<bool()> reveals_answers;
  /// Whether they may retry an attempt that met a judge error, and be told its cause, which may speak of a hidden test.
  bool handles_failures = false;
  /// The queue to watch. It is there even while `active` refuses.
  std::function<SerialQueue&(const Call&)> queue;
};

/// The routes under /api/tests/:test that both have.
std::vector<Route> session_routes(const SessionPolicy& policy);

/// Throws HttpError.
const Recipe& language_named(const std::string& id);

}  // namespace umpire
