#pragma once

#include "importer/importer.hpp"
#include "practice/home.hpp"
#include "web/site.hpp"

namespace umpire {

/// The routes of `umpire serve`.
class LearnerSite {
 public:
  using MakeImporter = std::function<Importer(const Request&, const std::string& declaration)>;

  LearnerSite(Home& home, MakeImporter make_importer);

  /// This must outlive it.
  WebSite site();
  const std::string& token() const { return token_; }
  /// Gets the token once. It is for a browser's command line, which other users can read.
  const std::string& ticket() const { return ticket_; }

 private:
  ActiveSession& session_of(const Call& call);
  WebJson list_home(const Call& call) const;
  WebJson begin_test(const Call& call);
  WebJson add_problem(const Call& call);
  WebJson finish(const Call& call);

  Home& home_;
  MakeImporter make_importer_;
  std::string token_;
  std::string ticket_;
  std::atomic<bool> is_ticket_used_ = false;
  SerialQueue imports_;
};

}  // namespace umpire
