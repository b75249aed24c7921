#include "remote/remote_message.hpp"

#include <array>

#include "support/encoding.hpp"
#include "support/resources.hpp"

namespace umpire {
namespace {

constexpr std::array kMessageKinds = {"job",      "outcome",    "judge_error", "unfit_input",
                                      "returned", "lacks_file", "lapsed"};

std::string take_part(Files& parts, const std::string& name) {
  auto part = parts.extract(name);
  return part ? std::move(part.mapped()) : "";
}

}  // namespace

std::string remote_version() { return fmt::format("{}, protocol {}", umpire_version(), kRemoteProtocol); }

std::string RemoteMessage::enclose(const std::string& bytes) {
  return enclosed.try_emplace(stored_name_of(bytes), bytes).first->first;
}

const std::string* RemoteMessage::find(const std::string& name) const {
  const auto found = enclosed.find(name);
  if (found == enclosed.end()) return nullptr;
  if (stored_name_of(found->second) != name) throw FileLacking(say("a file on the server is damaged"));
  return &found->second;
}

std::string sealed(const RemoteMessage& message, FileStore& store, const StopToken& stop) {
  // The ticket makes it unlike any other, so whoever opens it may take it off the file store.
  std::string whole = pack({{"version", remote_version()},
                            {"kind", kMessageKinds.at(static_cast<size_t>(message.kind))},
                            {"worker", message.worker},
                            {"ticket", message.ticket},
                            {"body", message.body}}) +
                      pack(message.enclosed);
  return whole.size() <= store.piece_bytes() ? whole : pack({{"stored", store.put_anew(whole, stop)}});
}

RemoteMessage opened(std::string_view data, FileStore& store, const StopToken& stop) {
  Files parts = unpack(data);
  if (const std::string stored = take_part(parts, "stored"); !stored.empty()) parts = unpack(store.take(stored, stop));
  if (const std::string version = take_part(parts, "version"); version != remote_version()) {
    throw JudgeError(say("a message from umpire {} reached umpire {}. Install the same version on every machine.",
                         excerpt(version, 40), remote_version()));
  }
  const auto* const kind = std::find(kMessageKinds.begin(), kMessageKinds.end(), take_part(parts, "kind"));
  if (kind == kMessageKinds.end()) throw JudgeError("a message is of no known kind");
  RemoteMessage message{static_cast<RemoteMessage::Kind>(kind - kMessageKinds.begin()), take_part(parts, "body")};
  message.worker = excerpt(take_part(parts, "worker"), 100);
  message.enclosed = std::move(parts);
  return message;
}

}  // namespace umpire
