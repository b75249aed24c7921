#include "gradebook/download.hpp"

#include <sys/stat.h>

#include "support/archive.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"

namespace umpire {
namespace {

constexpr size_t kDeepestDownload = 24;
/// A student's zip, inside the class's. One inside that is listed and left alone.
constexpr int kMostNestedArchives = 1;
constexpr ArchiveAllowance kStudentAllowance = {128 * kMiB, 20'000};

/// What tools leave in a project; never a person's work.
bool is_litter(const std::string& name) {
  return has({"__MACOSX", "__pycache__", "node_modules", "Thumbs.db", "desktop.ini"}, name);
}

}  // namespace

Download::Download(const fs::path& folder_or_zip, StopToken stop)
    : stop_(std::move(stop)), is_zip_(!is_folder(folder_or_zip)) {
  if (is_zip_ && !(is_file(folder_or_zip) && is_archive(folder_or_zip)))
    throw UserError(folder_or_zip.string() + ": there is no such folder or .zip file. Give the class's download.");
  const fs::path whole = fs::canonical(folder_or_zip);
  name_ = decode_name((is_zip_ ? whole.stem() : whole.filename()).string());
  fs::path folder = whole;
  if (is_zip_) {
    ArchiveAllowance allowance;
    unpack_archive(folder_or_zip, folder = new_unpacking_folder(), allowance, stop_);
  }
  add_contents(folder, {}, 0);
}

fs::path Download::new_unpacking_folder() { return unpacked_.path() / std::to_string(++archives_); }

void Download::add_contents(const fs::path& folder, const Strings& parts, int archives_around) {
  stop_.throw_if_stopped();
  const size_t before = files_.size();
  for (const fs::path& entry : list_folder(folder)) {
    Strings longer = parts;
    longer.push_back(decode_name(entry.filename().string()));
    if (!is_litter(longer.back())) add(entry, longer, archives_around);
  }
  // A student who handed in an empty folder is still one of the class.
  if (files_.size() == before && !parts.empty() && parts.size() <= 2) {
    files_.push_back({folder, parts, ""});
    files_.back().parts.emplace_back();
  }
}

void Download::add(const fs::path& path, const Strings& parts, int archives_around) {
  struct stat status {};
  try {
    if (lstat(path.c_str(), &status) != 0) throw UserError("it cannot be read: " + error_text());
    if (parts.size() > kDeepestDownload) throw UserError("its folders nest too deeply");
    if (S_ISDIR(status.st_mode)) return add_contents(path, parts, archives_around);
    if (!S_ISREG(status.st_mode)) throw UserError("it is a link or a special file, which is never followed");
    if (!is_archive(path)) return files_.push_back({path, parts, "", status.st_mtime});
    if (archives_around == kMostNestedArchives)
      throw UserError("it is a zip inside a student's zip, which is not opened");
    const fs::path folder = new_unpacking_folder();
    ArchiveAllowance allowance = kStudentAllowance;
    try {
      unpack_archive(path, folder, allowance, stop_);
    } catch (const UserError&) {
      fs::remove_all(folder);  // A bomb must not take the room that the others need.
      throw;
    }
    add_contents(folder, parts, archives_around + 1);
  } catch (const UserError& error) {
    files_.push_back({path, parts, replace_all(error.what(), path.string() + ": ", "")});
  }
}

}  // namespace umpire
