#include "web/site.hpp"

#include <nettle/memops.h>

#include <thread>

#include "practice/session.hpp"
#include "support/stopwatch.hpp"

namespace umpire {
namespace {

/// So that a page can tell a quiet server from one that has gone.
constexpr double kHeartbeatSeconds = 5;
/// Events that come faster than this go together.
constexpr auto kBetweenSends = std::chrono::milliseconds(30);

std::string one_line(const WebJson& value) { return value.dump(-1, ' ', false, WebJson::error_handler_t::replace); }

}  // namespace

size_t Call::number(const std::string& name, size_t most) const {
  const double value = parse_number((*this)[name]).value_or(0);
  if (value < 1 || value > static_cast<double>(most) || value != std::floor(value)) throw not_found();
  return static_cast<size_t>(value);
}

void Call::stream(const std::function<WebJson()>& state, const std::function<std::vector<WebJson>()>& wait_for_news) {
  WebJson current = state();
  HttpResponse head{200, {{"Content-Type", "text/event-stream"}, {"X-Accel-Buffering", "no"}}};
  add_safety_headers(head);
  connection_.begin_stream(head);
  WebJson shown;
  std::vector<WebJson> events;
  for (Stopwatch quiet; !connection_.has_peer_left();) {
    if (current != shown)
      events.push_back({{"type", "state"}, {"state", shown = current}, {"now", seconds_since_1970()}});
    if (quiet.seconds() > kHeartbeatSeconds) events.push_back({{"type", "clock"}, {"now", seconds_since_1970()}});
    std::string text;
    for (const WebJson& event : events) text += "data: " + one_line(event) + "\n\n";
    connection_.send(text);
    if (!text.empty()) quiet.restart();
    std::this_thread::sleep_for(kBetweenSends);
    try {
      events = wait_for_news();
      current = state();
    } catch (const std::runtime_error&) {
      break;  // The page connects again, and is then told what is wrong.
    }
  }
  throw HttpPeerLost();
}

HttpResponse json_response(const WebJson& value, int status) {
  return {status, {{"Content-Type", "application/json"}}, one_line(value)};
}

HttpResponse file_response(std::string content, const std::string& type) {
  return {200, {{"Content-Type", type}, {"Content-Disposition", "attachment"}}, std::move(content)};
}

HttpError not_found() { return {404, say("There is no such thing here.")}; }

void add_safety_headers(HttpResponse& response) {
  response.headers.insert({{"Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'; sandbox"},
                           {"X-Content-Type-Options", "nosniff"},
                           {"Referrer-Policy", "same-origin"},
                           {"Cross-Origin-Resource-Policy", "same-origin"},
                           {"Cache-Control", "no-store"}});
}

bool is_same_token(const std::string& given, const std::string& real) {
  return !real.empty() && given.size() == real.size() && memeql_sec(given.data(), real.data(), real.size()) != 0;
}

double number_field(const WebJson& body, const std::string& name, double least, double most) {
  const double value = body.at(name);
  if (value >= least && value <= most) return value;
  throw HttpError(400, name + ": " +
                           say("`{}` is not a number from {} to {}", format_number(value), format_number(least),
                               format_number(most)));
}

}  // namespace umpire
