#include "web/page_files.hpp"

#include "support/digest.hpp"
#include "support/random.hpp"
#include "support/resources.hpp"
#include "support/text.hpp"

namespace umpire {
namespace {

/// The editor writes its own style sheet, which the nonce lets in. No text can become markup or script.
constexpr std::string_view kPagePolicy =
    "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-NONCE'; img-src 'self' blob: data:; "
    "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types results";

}  // namespace

PageFiles::PageFiles() {
  if (!is_file(resource("web") / "index.html"))
    throw JudgeError(say("{}: the page is missing. Build and install umpire again.", resource("web").string()));
  files_ = read_files(resource("web"));
  tag_ = '"' + Digest().add_files(files_).hex() + '"';
}

std::optional<HttpResponse> PageFiles::answer(const std::string& path, const HttpRequest& request) const {
  static const std::map<std::string, std::string> types = {{".js", "text/javascript; charset=utf-8"},
                                                           {".css", "text/css; charset=utf-8"},
                                                           {".svg", "image/svg+xml"},
                                                           {".woff2", "font/woff2"},
                                                           {".txt", "text/plain; charset=utf-8"}};
  if (request.method != "GET" && request.method != "HEAD") return {};
  if (path == "/") {
    const std::string nonce = unpredictable_token();
    return HttpResponse{200,
                        {{"Content-Type", "text/html; charset=utf-8"},
                         {"Content-Security-Policy", replace_all(kPagePolicy, "NONCE", nonce)},
                         {"Cross-Origin-Opener-Policy", "same-origin"}},
                        replace_all(files_.at("index.html"), "NONCE", nonce)};
  }
  const auto file = files_.find(path.substr(1));
  const auto type = types.find(fs::path(path).extension().string());
  if (file == files_.end() || type == types.end()) return {};
  const bool is_kept = request.header("if-none-match") == tag_;
  return HttpResponse{is_kept ? 304 : 200,
                      {{"Content-Type", type->second}, {"ETag", tag_}, {"Cache-Control", "no-cache"}},
                      is_kept ? "" : file->second};
}

}  // namespace umpire
