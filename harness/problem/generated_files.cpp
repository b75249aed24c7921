#include "problem/generated_files.hpp"

#include <utility>

#include "support/digest.hpp"
#include "support/errors.hpp"

namespace umpire {
namespace {

constexpr const char* kRecordName = ".umpire-generated";
constexpr const char* kFirstHeading = "umpire-generated 1";
/// It has a + in place of the space after the digest of a confirmed answer.
constexpr const char* kSecondHeading = "umpire-generated 2";
constexpr size_t kDigestLength = 16;

/// A checkout may change the line ends.
std::string short_digest(std::string content) {
  return digest_of(clean_test_data(std::move(content))).substr(0, kDigestLength);
}

}  // namespace

GeneratedFiles::GeneratedFiles(fs::path package) : package_(std::move(package)) {
  const fs::path record = package_ / kRecordName;
  if (!is_file(record)) return;
  const Strings lines = lines_of(read_text(record));
  if (lines.empty() || (lines[0] != kFirstHeading && lines[0] != kSecondHeading))
    throw UserError(say("{}: is damaged, or was written by a later umpire. Upgrade, or delete it.", record.string()));
  for (size_t i = 1; i < lines.size(); ++i) {
    if (lines[i].size() > kDigestLength)
      entries_[lines[i].substr(kDigestLength + 1)][lines[i].substr(0, kDigestLength)] = lines[i][kDigestLength] == '+';
  }
}

bool GeneratedFiles::may_replace(const fs::path& file) const {
  if (!fs::exists(fs::symlink_status(file))) return true;
  const auto entry = entries_.find(name_of_file(file));
  return entry != entries_.end() && !fs::is_symlink(file) && entry->second.contains(short_digest(read_file(file)));
}

bool GeneratedFiles::has(const DataFile& file) const {
  const auto entry = entries_.empty() ? entries_.end() : entries_.find(name_of_file(file.path()));
  return entry != entries_.end() && entry->second.contains(file.digest().substr(0, kDigestLength));
}

bool GeneratedFiles::is_unconfirmed(const DataFile& answer) const {
  return has(answer) && !entries_.at(name_of_file(answer.path())).at(answer.digest().substr(0, kDigestLength));
}

void GeneratedFiles::add(const fs::path& file, const std::string& content, bool is_confirmed) {
  const std::string digest = short_digest(content);
  entries_[name_of_file(file)][digest] = added_[name_of_file(file)][digest] = is_confirmed;
}

void GeneratedFiles::forget_the_rest() {
  for (const auto& [name, digests] : std::exchange(added_, {})) entries_[name] = digests;
}

void GeneratedFiles::save() const {
  std::string lines;
  bool has_confirmed = false;
  for (const auto& [name, digests] : entries_) {
    if (!added_.contains(name) && !is_file(package_ / name)) continue;
    for (const auto& [digest, is_confirmed] : digests) {
      lines += digest + (is_confirmed ? "+" : " ") + name + "\n";
      has_confirmed = has_confirmed || is_confirmed;
    }
  }
  const std::string text = std::string(has_confirmed ? kSecondHeading : kFirstHeading) + "\n" + lines;
  const fs::path record = package_ / kRecordName;
  if (is_file(record) ? read_file(record) != text : !lines.empty()) write_file(record, text, true);
}

const Strings& rule_test_folders() {
  static const Strings folders = {"secret/1-edges", "secret/2-small", "secret/3-random", "secret/4-largest"};
  return folders;
}

}  // namespace umpire
