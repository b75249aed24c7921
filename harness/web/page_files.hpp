#pragma once

#include "support/bundle.hpp"
#include "support/http.hpp"

namespace umpire {

/// The page as the build bundled it. It is the same for everyone, and tells nothing of any test.
class PageFiles {
 public:
  /// Throws JudgeError if the page was not built.
  PageFiles();

  /// Nothing if the path is not one of its files.
  std::optional<HttpResponse> answer(const std::string& path, const HttpRequest& request) const;

 private:
  Files files_;
  std::string tag_;
};

}  // namespace umpire
