#pragma once

#include "remote/link.hpp"
#include "support/once.hpp"
#include "support/stop.hpp"

namespace umpire {

constexpr size_t kLargestRemoteFile = size_t{1} << 30U;

/// It has expired, or the server has lost or damaged it. Its sender can put it there again.
struct FileLacking : JudgeError {
  using JudgeError::JudgeError;
};

/// DIGEST-SIZE.
std::string stored_name_of(std::string_view bytes);

/// Files on the server, by name and in pieces. Safe to use from several threads; it throws what a Link does.
class FileStore {
 public:
  explicit FileStore(Link& link);

  /// The most that is put in one message.
  size_t piece_bytes() const { return piece_bytes_; }

  /// Sends it unless it has been sent. Throws JudgeError if it is too large.
  std::string put(std::string_view bytes, const StopToken& stop);
  /// Always sends it.
  std::string put_anew(std::string_view bytes, const StopToken& stop);
  /// Checks it against its name. Throws FileLacking, and JudgeError for a name that is none.
  std::string get(const std::string& name, const StopToken& stop);
  /// The same, and it leaves the file store.
  std::string take(const std::string& name, const StopToken& stop);

  /// Counts how often all was forgotten.
  size_t era() const;
  /// Has everything sent again, unless that was done since `era`.
  void forget(size_t era);

 private:
  /// Notes the pieces' numbers.
  std::string fetch(const std::string& name, std::vector<uint64_t>& pieces, const StopToken& stop);
  void send(const std::string& name, std::string_view bytes, const StopToken& stop);

  Link& link_;
  size_t piece_bytes_;
  mutable std::mutex mutex_;
  std::shared_ptr<OncePerKey<bool>> sent_ = std::make_shared<OncePerKey<bool>>();
  size_t era_ = 0;
};

}  // namespace umpire
