#include "remote/file_store.hpp"

#include "remote/subjects.hpp"
#include "support/digest.hpp"
#include "support/files.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

constexpr size_t kLargestPiece = 512 * kKiB;
constexpr size_t kSmallestPiece = 2 * kKiB;

size_t size_in_name(const std::string& name) {
  static const Pattern shape(R"(\A[0-9a-f]{64}-(\d{1,10})\z)");
  const auto found = shape.find(name);
  const double size = found.empty() ? -1 : parse_number(found[1]).value_or(-1);
  if (size < 0 || size > kLargestRemoteFile) throw JudgeError("a message names a file that cannot exist");
  return static_cast<size_t>(size);
}

}  // namespace

std::string stored_name_of(std::string_view bytes) {
  if (bytes.size() > kLargestRemoteFile)
    throw JudgeError(say("a file of over {} MiB cannot be sent. Leave out --nats.", kLargestRemoteFile / kMiB));
  return digest_of(bytes) + "-" + std::to_string(bytes.size());
}

// The server counts its own headers too.
FileStore::FileStore(Link& link) : link_(link), piece_bytes_(std::min(kLargestPiece, link.largest_message() / 2)) {
  if (piece_bytes_ < kSmallestPiece)
    throw JudgeError(say("{} takes only very small messages. Raise its `max_payload`.", link.url()));
}

std::string FileStore::put(std::string_view bytes, const StopToken& stop) {
  std::string name = stored_name_of(bytes);
  std::unique_lock lock(mutex_);
  const std::shared_ptr<OncePerKey<bool>> sent = sent_;
  lock.unlock();
  sent->get(name, [&] {
    send(name, bytes, stop);
    return true;
  });
  return name;
}

std::string FileStore::put_anew(std::string_view bytes, const StopToken& stop) {
  std::string name = stored_name_of(bytes);
  send(name, bytes, stop);
  return name;
}

void FileStore::send(const std::string& name, std::string_view bytes, const StopToken& stop) {
  std::vector<uint64_t> pieces;
  try {
    for (size_t offset = 0; offset < bytes.size(); offset += piece_bytes_) {
      stop.throw_if_stopped();
      pieces.push_back(link_.store(piece_subject(name, std::to_string(offset)), bytes.substr(offset, piece_bytes_)));
    }
  } catch (const ServerFull&) {
    // They would keep out the smaller files that do fit.
    for (const uint64_t piece : pieces) link_.remove(Stream::files, piece);
    throw;
  }
}

std::string FileStore::get(const std::string& name, const StopToken& stop) {
  std::vector<uint64_t> pieces;
  return fetch(name, pieces, stop);
}

std::string FileStore::take(const std::string& name, const StopToken& stop) {
  std::vector<uint64_t> pieces;
  std::string bytes = fetch(name, pieces, stop);
  for (const uint64_t piece : pieces) link_.remove(Stream::files, piece);
  return bytes;
}

std::string FileStore::fetch(const std::string& name, std::vector<uint64_t>& pieces, const StopToken& stop) {
  const size_t size = size_in_name(name);
  std::string bytes;
  while (bytes.size() < size) {
    stop.throw_if_stopped();
    const Stored piece =
        link_.stored(Stream::files, piece_subject(name, std::to_string(bytes.size()))).value_or(Stored{});
    if (piece.data.empty()) throw FileLacking(say("a file is not on the server"));
    bytes += piece.data;
    pieces.push_back(piece.number);
  }
  if (bytes.size() != size || stored_name_of(bytes) != name) throw FileLacking(say("a file on the server is damaged"));
  return bytes;
}

size_t FileStore::era() const {
  const std::lock_guard lock(mutex_);
  return era_;
}

void FileStore::forget(size_t era) {
  const std::lock_guard lock(mutex_);
  if (era != era_) return;
  sent_ = std::make_shared<OncePerKey<bool>>();
  ++era_;
}

}  // namespace umpire
