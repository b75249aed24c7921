#pragma once

// All that umpire asks of libnats.

#include <atomic>
#include <functional>
#include <optional>
#include <thread>

#include "remote/server_access.hpp"
#include "support/errors.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp, readability-identifier-naming)
struct __natsConnection;
struct __jsCtx;
struct __natsSubscription;
struct __natsMsg;
// NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp, readability-identifier-naming)

namespace umpire {

/// The server did not do what it was asked. It may on another try.
struct ServerFault : JudgeError {
  using JudgeError::JudgeError;
};

/// The server has no room. Another try would only fill it again.
struct ServerFull : JudgeError {
  using JudgeError::JudgeError;
};

/// Jobs are a work queue in memory, since their senders make good any loss. Files are on disk.
enum class Stream : uint8_t { jobs, files };

/// A message as a stream keeps it, with its place there.
struct Stored {
  std::string data;
  uint64_t number = 0;
};

/// One connection, which reconnects by itself. Safe to use from several threads. All that waits for the server throws
/// ServerFault.
class Link {
 public:
  /// Throws JudgeError if the server cannot be reached, and UserError for a file that cannot be used.
  explicit Link(const ServerAccess& access);

  const std::string& url() const { return url_; }
  bool is_connected() const;
  /// Throws JudgeError if the server has sent us away for good.
  void require_open() const;
  size_t largest_message() const { return largest_message_; }

  /// To whoever listens now. It may be lost.
  void announce(const std::string& subject, std::string_view data);

  /// Unless they are there.
  void make_streams();
  /// The consumer from which all workers of a kind take jobs.
  void make_consumer(const std::string& name, const std::string& subjects, double lease_seconds);
  bool has_consumer(const std::string& name);
  /// Gives its number in the stream. Throws ServerFull too.
  uint64_t store(const std::string& subject, std::string_view data);
  std::optional<Stored> stored(Stream stream, const std::string& subject);
  /// If it is still there. A purge by subject would take fewer calls, but server 2.9 goes on counting what that frees.
  void remove(Stream stream, uint64_t number);

 private:
  friend class Subscriber;
  friend class JobFeed;
  template <class Object>
  using Owned = std::unique_ptr<Object, void (*)(Object*)>;

  void require_direct_reads(const char* stream);
  void require_connection() const;
  void check(int status) const;

  std::string url_;
  size_t largest_message_ = 0;
  Owned<__natsConnection> connection_;
  Owned<__jsCtx> jet_stream_;
};

/// Hears a subject on a thread of its own, which also calls `tick` at once and then at intervals. Neither may throw.
class Subscriber {
 public:
  using Hear = std::function<void(std::string_view subject, std::string_view data)>;

  Subscriber(Link& link, const std::string& subjects, Hear hear, std::function<void()> tick = {},
             double tick_seconds = 1);
  Subscriber(const Subscriber&) = delete;
  ~Subscriber();

 private:
  Link::Owned<__natsSubscription> subscription_;
  std::atomic<bool> is_closing_ = false;
  std::thread thread_;
};

/// A job that the server has lent to this worker. It goes to another unless the lease is extended or ended.
class Delivery {
 public:
  std::string_view subject() const;
  std::string_view data() const;
  /// Somebody had it before, and let the lease run out.
  bool is_repeated() const;
  void extend_lease() const;
  void end_lease() const;

 private:
  friend class JobFeed;
  explicit Delivery(__natsMsg* message);

  std::shared_ptr<__natsMsg> message_;
};

/// One thread's place at a consumer. It must outlive its deliveries.
class JobFeed {
 public:
  JobFeed(Link& link, const std::string& consumer, const std::string& subjects);

  /// Nothing after half a second.
  std::optional<Delivery> next();

 private:
  Link::Owned<__natsSubscription> subscription_;
};

}  // namespace umpire
