#pragma once

// What the server needs to know of `serve` or `host`: who holds a token, and the routes.

#include <nlohmann/json.hpp>

#include "execute/executor.hpp"
#include "report/locale.hpp"
#include "support/files.hpp"
#include "support/http.hpp"
#include "support/text.hpp"

namespace umpire {

using WebJson = nlohmann::json;

/// A ticket is only good for getting the learner's token, and a guest only for joining.
enum class Role : uint8_t { ticket, learner, guest, participant, host };

/// Whom a request's token stands for.
struct Caller {
  Role role = Role::guest;
  size_t participant = 0;
};

/// One request that has passed the gate.
class Call {
 public:
  Call(HttpConnection& connection, Caller from, Locale spoken, std::map<std::string, std::string> parameters,
       WebJson sent)
      : caller(from),
        locale(std::move(spoken)),
        body(std::move(sent)),
        connection_(connection),
        parameters_(std::move(parameters)) {}

  /// The part of the path that the route calls `:name`.
  const std::string& operator[](const std::string& name) const { return parameters_.at(name); }
  /// The same, as a number from 1 to `most`. Throws HttpError.
  size_t number(const std::string& name, size_t most) const;

  /// Answers with server-sent events until the page leaves. `wait_for_news` returns within a second or so.
  [[noreturn]] void stream(const std::function<WebJson()>& state,
                           const std::function<std::vector<WebJson>()>& wait_for_news);

  const Caller caller;
  const Locale locale;
  /// An object; empty if the request had no body.
  const WebJson body;

 private:
  HttpConnection& connection_;
  std::map<std::string, std::string> parameters_;
};

/// A path, who may call it, and what answers.
struct Route {
  Role role;
  std::string method;
  /// A part that starts with `:` matches anything.
  std::string path;
  std::function<HttpResponse(Call&)> answer;
  size_t most_body_bytes = 16 * kKiB;
};

/// All that `serve` or `host` gives the server.
struct WebSite {
  std::function<std::optional<Caller>(const std::string& token)> identify;
  std::vector<Route> routes;
  /// Makes the requests that wait for work give up.
  std::function<void()> close;
  /// The page's language until its reader chooses one; empty to follow the browser.
  std::string locale;
  /// It knows which languages can be run.
  const Executor* executor = nullptr;
};

HttpResponse json_response(const WebJson& value, int status = 200);
/// For the page to save or to show, never for the browser to open by itself.
HttpResponse file_response(std::string content, const std::string& type = "application/octet-stream");
HttpError not_found();
void add_safety_headers(HttpResponse& response);

/// The token is in the fragment, which a browser sends to no server.
inline std::string link_to(const std::string& origin, const std::string& token) { return origin + "/#token=" + token; }

/// Takes as long whatever the difference.
bool is_same_token(const std::string& given, const std::string& real);

/// A field of a request's body. Throws HttpError.
double number_field(const WebJson& body, const std::string& name, double least, double most);

}  // namespace umpire
