#include "remote/letter.hpp"

#include <array>

#include "support/encoding.hpp"
#include "support/resources.hpp"

namespace umpire {
namespace {

constexpr std::array kLetterKinds = {"job",      "outcome",    "judge_error", "unfit_input",
                                     "returned", "lacks_file", "lapsed"};

std::string take_part(Files& parts, const std::string& name) {
  auto part = parts.extract(name);
  return part ? std::move(part.mapped()) : "";
}

}  // namespace

std::string remote_version() { return fmt::format("{}, protocol {}", umpire_version(), kRemoteProtocol); }

std::string Letter::enclose(const std::string& bytes) {
  return enclosed.try_emplace(shelf_name_of(bytes), bytes).first->first;
}

const std::string* Letter::find(const std::string& name) const {
  const auto found = enclosed.find(name);
  if (found == enclosed.end()) return nullptr;
  if (shelf_name_of(found->second) != name) throw FileLacking(say("a file on the server is damaged"));
  return &found->second;
}

std::string sealed(const Letter& letter, FileShelf& shelf, const StopToken& stop) {
  // The ticket makes it unlike any other, so whoever opens it may take it off the shelf.
  std::string whole = pack({{"version", remote_version()},
                            {"kind", kLetterKinds.at(static_cast<size_t>(letter.kind))},
                            {"worker", letter.worker},
                            {"ticket", letter.ticket},
                            {"body", letter.body}}) +
                      pack(letter.enclosed);
  return whole.size() <= shelf.piece_bytes() ? whole : pack({{"shelved", shelf.put_anew(whole, stop)}});
}

Letter opened(std::string_view data, FileShelf& shelf, const StopToken& stop) {
  Files parts = unpack(data);
  if (const std::string shelved = take_part(parts, "shelved"); !shelved.empty())
    parts = unpack(shelf.take(shelved, stop));
  if (const std::string version = take_part(parts, "version"); version != remote_version()) {
    throw JudgeError(say("a message from umpire {} reached umpire {}. Install the same version on every machine.",
                         excerpt(version, 40), remote_version()));
  }
  const auto* const kind = std::find(kLetterKinds.begin(), kLetterKinds.end(), take_part(parts, "kind"));
  if (kind == kLetterKinds.end()) throw JudgeError("a message is of no known kind");
  Letter letter{static_cast<Letter::Kind>(kind - kLetterKinds.begin()), take_part(parts, "body")};
  letter.worker = excerpt(take_part(parts, "worker"), 100);
  letter.enclosed = std::move(parts);
  return letter;
}

}  // namespace umpire
