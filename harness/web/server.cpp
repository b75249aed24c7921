#include "web/server.hpp"

#include "hosting/hosted_test.hpp"
#include "support/scope_exit.hpp"
#include "web/views.hpp"

namespace umpire {
namespace {

constexpr size_t kMostConnections = 2048;
constexpr double kHeadSeconds = 10;
constexpr double kBodySeconds = 30;

constexpr Allowance kForAToken{20, 200, 16};
// A whole class shares the link to join, and may share an address.
constexpr Allowance kForGuests{50, 2 * kMostParticipants};
constexpr Allowance kForPageFiles{200, 4 * kMostParticipants};
constexpr Allowance kForStrangers{5, 50};

std::string percent_decoded(std::string_view part) {
  std::string text;
  for (size_t i = 0; i < part.size(); ++i) {
    const bool is_escape = part[i] == '%' && i + 2 < part.size() && isxdigit(static_cast<uint8_t>(part[i + 1])) != 0 &&
                           isxdigit(static_cast<uint8_t>(part[i + 2])) != 0;
    text += is_escape ? static_cast<char>(std::stoi(std::string(part.substr(i + 1, 2)), nullptr, 16)) : part[i];
    i += is_escape ? 2 : 0;
  }
  return text;
}

std::optional<std::map<std::string, std::string>> parameters_in(const Strings& parts, const std::string& pattern) {
  const Strings wanted = split(pattern, '/');
  if (wanted.size() != parts.size()) return {};
  std::map<std::string, std::string> parameters;
  for (size_t i = 0; i < parts.size(); ++i) {
    if (wanted[i].starts_with(':')) {
      parameters[wanted[i].substr(1)] = percent_decoded(parts[i]);
    } else if (wanted[i] != parts[i]) {
      return {};
    }
  }
  return parameters;
}

/// No route takes more than a list inside an object, and deeper nesting would only cost memory.
WebJson parsed_body(const std::string& text) {
  const auto keep_shallow = [](int depth, WebJson::parse_event_t, WebJson&) {
    if (depth > 2) throw HttpError(400, say("The request's JSON is nested too deeply."));
    return true;
  };
  return text.empty() ? WebJson::object() : WebJson::parse(text, keep_shallow);
}

HttpResponse refusal(int status, const std::string& text) {
  HttpResponse response = json_response({{"error", text}}, status);
  if (status == 401) response.headers["WWW-Authenticate"] = "Bearer";
  if (status == 429 || status == 503) response.headers["Retry-After"] = "1";
  return response;
}

}  // namespace

WebServer::WebServer(HttpListener listener, Reach reach, WebSite site, std::function<void(const Message&)> report_fault)
    : listener_(std::move(listener)),
      reach_(std::move(reach)),
      site_(std::move(site)),
      report_fault_(std::move(report_fault)) {}

WebServer::~WebServer() {
  site_.close();
  connections_.clear();
}

void WebServer::run(const StopToken& stop) {
  while (true) {
    try {
      start_thread(listener_.accept(stop), stop);
    } catch (const HttpPeerLost&) {
      continue;
    } catch (const std::system_error& error) {
      report_fault_(error.what());
    }
  }
}

void WebServer::start_thread(HttpConnection connection, const StopToken& stop) {
  connections_.remove_if(
      [](const auto& one) { return one.wait_for(std::chrono::seconds(0)) == std::future_status::ready; });
  if (connections_.size() >= kMostConnections) {
    connection.respond(refusal(503, "The server has too many connections. Try again in a moment."));
    return;
  }
  connections_.push_back(std::async(std::launch::async, [this, stop, given = std::move(connection)]() mutable {
    HttpConnection own = std::move(given);  // So that it closes now, and not with the future.
    converse(own, stop);
  }));
}

void WebServer::converse(HttpConnection& connection, const StopToken& stop) {
  try {
    for (bool stays_open = true; stays_open;) {
      Locale locale;
      HttpResponse response;
      try {
        const HttpRequest request = connection.read_head(kHeadSeconds);
        if (request.header("accept-language").starts_with("ko")) locale = Locale("ko");
        response = answer(connection, request, locale);
      } catch (const std::exception&) {
        response = explain_failure(locale, stop);
      }
      add_safety_headers(response);
      stays_open = connection.respond(response);
    }
  } catch (const std::exception&) {
    return;  // The peer has gone, or we are stopping.
  }
}

HttpResponse WebServer::explain_failure(const Locale& locale, const StopToken& stop) {
  try {
    throw;
  } catch (const HttpPeerLost&) {
    throw;
  } catch (const Interrupted&) {
    stop.throw_if_stopped();
    return json_response({{"error", locale(say("Stopped."))}, {"stopped", true}}, 409);
  } catch (const HttpError& error) {
    return refusal(error.status, locale(error.message()));
  } catch (const EditConflict& error) {
    return refusal(409, locale(error.message()));
  } catch (const WrongPhase& error) {
    return refusal(403, locale(error.message()));
  } catch (const TooBusy& error) {
    return refusal(429, locale(error.message()));
  } catch (const UserError& error) {
    return refusal(422, locale(error.message()));
  } catch (const WebJson::exception& error) {
    return refusal(400, locale(say("The request's JSON is not what this route takes: {}", error.what())));
  } catch (const std::exception& error) {
    report_fault_(error.what());
    return refusal(500, locale(say("The server could not do that. Its terminal says why.")));
  }
}

HttpResponse WebServer::answer(HttpConnection& connection, const HttpRequest& request, const Locale& locale) {
  check_host_and_origin(request, reach_);
  if (!request.target.starts_with('/')) throw not_found();
  const std::string path = request.target.substr(0, request.target.find('?'));
  const bool is_for_page = !path.starts_with("/api/");
  const Strings credentials = words_of(request.header("authorization"));
  const std::string token = credentials.size() == 2 && ascii_lower(credentials[0]) == "bearer" ? credentials[1] : "";
  const std::optional<Caller> caller = is_for_page ? std::nullopt : site_.identify(token);

  const std::string who = caller ? token : (is_for_page ? "page " : "stranger ") + connection.peer_address();
  rates_.enter(who, is_for_page                   ? kForPageFiles
                    : !caller                     ? kForStrangers
                    : caller->role == Role::guest ? kForGuests
                                                  : kForAToken);
  const ScopeExit leave([&] { rates_.leave(who); });
  if (is_for_page) {
    if (std::optional<HttpResponse> file = page_.answer(path, request)) return std::move(*file);
    throw not_found();
  }
  if (!caller) throw HttpError(401, say("This link is not valid, or no longer. Open the one that you were given."));
  if (path == "/api/whoami" && request.method == "GET") return json_response(caller_view(*caller, site_));
  return route(connection, request, path, *caller, locale);
}

HttpResponse WebServer::route(HttpConnection& connection, const HttpRequest& request, const std::string& path,
                              Caller caller, const Locale& locale) {
  const Strings parts = split(path, '/');
  bool is_for_others = false;
  for (const Route& candidate : site_.routes) {
    auto parameters = candidate.method == request.method ? parameters_in(parts, candidate.path) : std::nullopt;
    if (!parameters) continue;
    is_for_others = true;
    if (candidate.role != caller.role) continue;
    Call call(connection, caller, locale, std::move(*parameters),
              parsed_body(connection.read_body(candidate.most_body_bytes, kBodySeconds)));
    return candidate.answer(call);
  }
  throw is_for_others ? HttpError(403, say("Your link does not allow that.")) : not_found();
}

}  // namespace umpire
