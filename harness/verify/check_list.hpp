#pragma once

#include "report/report.hpp"

namespace umpire {

/// Told of each check as it is made, from any thread.
using CheckListener = std::function<void(const Check&)>;

/// Collects the checks of one problem.
class CheckList {
 public:
  CheckList(std::string problem, std::vector<Check>& checks, CheckListener listener)
      : problem_(std::move(problem)), checks_(checks), listener_(std::move(listener)) {}

  void add(Check::Status status, const std::string& name, const std::string& message, const fs::path& file = {}) {
    checks_.push_back({problem_, name, status, message, file.string()});
    listener_(checks_.back());
  }
  void pass(const std::string& name, const std::string& message) { add(Check::Status::passed, name, message); }
  void fail(const std::string& name, const std::string& message, const fs::path& file) {
    add(Check::Status::failed, name, message, file);
  }
  void warn(const std::string& name, const std::string& message, const fs::path& file = {}) {
    add(Check::Status::warning, name, message, file);
  }

 private:
  std::string problem_;
  std::vector<Check>& checks_;
  CheckListener listener_;
};

}  // namespace umpire
