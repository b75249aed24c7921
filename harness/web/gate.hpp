#pragma once

// What a request must pass before any route sees it.

#include <mutex>

#include "support/http.hpp"
#include "support/stopwatch.hpp"
#include "support/text.hpp"

namespace umpire {

/// Where the server may be reached.
struct Reach {
  /// Whether it listens beyond loopback.
  bool is_open = false;
  /// Such as https://test.example.org, where a proxy stands in front; else empty.
  std::string public_origin;
  bool has_tls = false;

  std::string scheme() const { return has_tls ? "https://" : "http://"; }
};

/// Refuses a name that someone else's DNS could point here, and a request that another site's page made. Throws
/// HttpError.
void check_host_and_origin(const HttpRequest& request, const Reach& reach);

/// How many requests one caller may make: on average, in a burst, and at one time.
struct Allowance {
  double per_second = 0;
  double burst = 0;
  size_t at_once = SIZE_MAX;
};

/// Counts requests by whoever makes them. Safe to use from several threads.
class RateLimit {
 public:
  /// Throws HttpError past the allowance. Each call that returns is to be matched by leave().
  void enter(const std::string& who, const Allowance& allowance);
  void leave(const std::string& who);

 private:
  struct Use {
    /// When it will have its whole burst again.
    double rested_at = 0;
    size_t under_way = 0;
  };

  Stopwatch clock_;
  std::mutex mutex_;
  std::map<std::string, Use> uses_;
  double swept_at_ = 0;
};

}  // namespace umpire
