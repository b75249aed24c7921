#pragma once

#include "hosting/hosted_test.hpp"
#include "web/site.hpp"

namespace umpire {

/// The routes of `umpire host`.
class HostedSite {
 public:
  /// `origin` is where participants reach the server.
  HostedSite(HostedTest& test, std::string origin) : test_(test), origin_(std::move(origin)) {}

  /// This must outlive it.
  WebSite site();

 private:
  std::optional<Caller> identify(const std::string& token) const;
  void add_participant_routes(std::vector<Route>& routes);
  void add_host_routes(std::vector<Route>& routes);

  ActiveSession& session_of(const Call& call) const;
  WebJson participant_state(const Call& call) const;
  WebJson host_state(const Call& call) const;
  WebJson all_attempts() const;
  WebJson whole_attempt(const Call& call) const;
  HttpResponse scoreboard(const Call& call);
  HttpResponse links() const;
  HttpResponse gradebook(const Call& call) const;

  HostedTest& test_;
  std::string origin_;
  /// Everyone asks for the scoreboard as soon as it changes, so it is made once for each version.
  std::mutex mutex_;
  size_t scoreboard_version_ = 0;
  HttpResponse scoreboard_;
};

}  // namespace umpire
