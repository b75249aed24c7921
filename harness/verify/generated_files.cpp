#include "verify/generated_files.hpp"

#include "support/digest.hpp"
#include "support/errors.hpp"

namespace umpire {
namespace {

constexpr const char* kRecordName = ".umpire-generated";
constexpr const char* kRecordHeading = "umpire-generated 1";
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
  if (lines.empty() || lines[0] != kRecordHeading)
    throw UserError(say("{}: is damaged, or was written by a later umpire. Upgrade, or delete it.", record.string()));
  for (size_t i = 1; i < lines.size(); ++i) {
    if (lines[i].size() > kDigestLength)
      digests_[lines[i].substr(kDigestLength + 1)] = lines[i].substr(0, kDigestLength);
  }
}

bool GeneratedFiles::may_replace(const fs::path& file) const {
  if (!fs::exists(fs::symlink_status(file))) return true;
  const auto entry = digests_.find(name_of_file(file));
  return entry != digests_.end() && !fs::is_symlink(file) && entry->second == short_digest(read_file(file));
}

void GeneratedFiles::add(const fs::path& file, const std::string& content) {
  digests_[name_of_file(file)] = short_digest(content);
}

void GeneratedFiles::save() const {
  std::string text = std::string(kRecordHeading) + "\n";
  for (const auto& [name, digest] : digests_) text += is_file(package_ / name) ? digest + " " + name + "\n" : "";
  const fs::path record = package_ / kRecordName;
  if (is_file(record) ? read_file(record) != text : !digests_.empty()) write_file(record, text);
}

}  // namespace umpire
