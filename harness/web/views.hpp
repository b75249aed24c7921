#pragma once

// The uses' values as the page takes them. page/src/types.ts has the same shapes.

#include "practice/active_session.hpp"
#include "web/site.hpp"

namespace umpire {

template <class Items, class View>
WebJson list_view(const Items& items, const View& view) {
  WebJson list = WebJson::array();
  for (const auto& item : items) list.push_back(view(item));
  return list;
}

WebJson texts_view(const Messages& texts, const Locale& locale);
WebJson caller_view(const Caller& caller, const WebSite& site);

/// What a contestant may know of a problem before solving it, but for its statement.
WebJson problem_view(const std::string& id, const Problem& problem, const Locale& locale);
WebJson attempt_view(const Attempt& attempt);
/// As in a report, with dialogues as turns and a sweep's findings in words.
WebJson result_view(const Result& result, const Locale& locale);
WebJson stored_attempt_view(const StoredAttempt& attempt, const std::optional<Result>& result, const Locale& locale);
WebJson review_view(const Report& report, const Locale& locale);
WebJson turn_view(const Game::Turn& turn, const Locale& locale);
/// It names no hidden case.
WebJson progress_view(const SerialQueue::Progress& progress);
/// What may change while the page is open.
WebJson session_state_view(ActiveSession& active);

}  // namespace umpire
