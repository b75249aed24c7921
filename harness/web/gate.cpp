#include "web/gate.hpp"

#include "support/pattern.hpp"

namespace umpire {
namespace {

constexpr double kSweepSeconds = 10;

bool is_our_name(const std::string& host, const Reach& reach) {
  static const Pattern loopback(R"(\A(?:localhost|127(?:\.\d{1,3}){3}|\[::1\])(?::\d+)?\z)");
  static const Pattern numeric(R"(\A(?:\d{1,3}(?:\.\d{1,3}){3}|\[[0-9a-f:.]+\])(?::\d+)?\z)");
  return loopback.found_in(host) || (reach.is_open && numeric.found_in(host)) ||
         has({"http://" + host, "https://" + host}, reach.public_origin);
}

}  // namespace

void check_host_and_origin(const HttpRequest& request, const Reach& reach) {
  const std::string host = ascii_lower(request.header("host"));
  if (!is_our_name(host, reach))
    throw HttpError(403, say("This server does not answer to that name. Open the address that it printed."));
  const std::string origin = ascii_lower(request.header("origin"));
  if (!origin.empty() && origin != reach.scheme() + host && origin != reach.public_origin)
    throw HttpError(403, say("A page of another site may not use this server."));
}

void RateLimit::enter(const std::string& who, const Allowance& allowance) {
  const std::lock_guard lock(mutex_);
  const double now = clock_.seconds();
  if (now - swept_at_ > kSweepSeconds) {
    std::erase_if(uses_, [&](const auto& use) { return use.second.under_way == 0 && use.second.rested_at < now; });
    swept_at_ = now;
  }
  Use& use = uses_[who];
  const double rested_at = std::max(use.rested_at, now) + 1 / allowance.per_second;
  if ((rested_at - now) * allowance.per_second > allowance.burst || use.under_way >= allowance.at_once)
    throw HttpError(429, say("Too many requests. Wait a moment, or close some tabs."));
  use.rested_at = rested_at;
  ++use.under_way;
}

void RateLimit::leave(const std::string& who) {
  const std::lock_guard lock(mutex_);
  --uses_.at(who).under_way;
}

}  // namespace umpire
