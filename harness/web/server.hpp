#pragma once

#include <future>
#include <list>

#include "web/gate.hpp"
#include "web/page_files.hpp"
#include "web/site.hpp"

namespace umpire {

/// Serves a site, with a thread for each connection.
class WebServer {
 public:
  /// `report_fault` is told of failures that are ours or the machine's, from any thread.
  WebServer(HttpListener listener, Reach reach, WebSite site, std::function<void(const Message&)> report_fault);
  /// Waits for the requests that are under way.
  ~WebServer();

  /// Ends by throwing Interrupted.
  [[noreturn]] void run(const StopToken& stop);

 private:
  void start_thread(HttpConnection connection, const StopToken& stop);
  void converse(HttpConnection& connection, const StopToken& stop);
  HttpResponse answer(HttpConnection& connection, const HttpRequest& request, const Locale& locale);
  HttpResponse route(HttpConnection& connection, const HttpRequest& request, const std::string& path, Caller caller,
                     const Locale& locale);
  /// For the exception that is being handled.
  HttpResponse explain_failure(const Locale& locale, const StopToken& stop);

  HttpListener listener_;
  Reach reach_;
  WebSite site_;
  std::function<void(const Message&)> report_fault_;
  PageFiles page_;
  RateLimit rates_;
  /// Their threads are joined, since OpenSSL frees a thread's state only as that exits.
  std::list<std::future<void>> connections_;
};

}  // namespace umpire
