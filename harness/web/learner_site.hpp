#pragma once

#include "importer/importer.hpp"
#include "library/library.hpp"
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
  /// What a problem with this key is loaded by. Throws UserError.
  std::string package_of(const std::string& key) const;
  WebJson list_home(const Call& call) const;
  WebJson open_problem(const Call& call) const;
  WebJson add_folder(const Call& call);
  WebJson paste_statement(const Call& call);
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
