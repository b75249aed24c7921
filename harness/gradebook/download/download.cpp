#include "gradebook/download/download.hpp"

#include <sys/stat.h>

#include "support/archive.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"

namespace umpire {
namespace {

constexpr size_t kDeepestDownload = 24;
/// A student's zip, inside an assignment's, inside the download. One inside that is listed and left alone.
constexpr int kMostNestedArchives = 2;
constexpr ArchiveAllowance kStudentAllowance = {128 * kMiB, 20'000};

/// What tools leave in a project; never a person's work.
bool is_litter(const std::string& name) {
  return has({"__MACOSX", "__pycache__", "node_modules", "Thumbs.db", "desktop.ini"}, name);
}

}  // namespace

/// The archives around a file, within the download.
struct Download::Nesting {
  int count = 0;
  /// As in DownloadedFile.
  size_t depth = 0;
  int64_t modified = 0;
  /// The outermost one's, which those inside it share.
  ArchiveAllowance* allowance = nullptr;
};

Download::Download(const fs::path& folder_or_zip, StopToken stop)
    : stop_(std::move(stop)), is_archive_(!is_folder(folder_or_zip)) {
  if (is_archive_ && !(is_file(folder_or_zip) && is_zip_or_tar(folder_or_zip)))
    throw UserError(folder_or_zip.string() +
                    ": there is no such folder, .zip or .tar.gz file. Give the class's download.");
  const fs::path whole = fs::canonical(folder_or_zip);
  name_ = decode_name(archive_stem(whole.filename().string()));
  fs::path folder = whole;
  if (is_archive_) {
    ArchiveAllowance allowance;
    unpack_archive(folder_or_zip, folder = new_unpacking_folder(), allowance, stop_);
  }
  add_contents(folder, {}, {});
}

fs::path Download::new_unpacking_folder() { return unpacked_.path() / std::to_string(++archives_); }

void Download::add_contents(const fs::path& folder, const Strings& parts, const Nesting& nesting) {
  stop_.throw_if_stopped();
  const size_t before = files_.size();
  for (const fs::path& entry : list_folder(folder)) {
    Strings longer = parts;
    longer.push_back(decode_name(entry.filename().string()));
    if (!is_litter(longer.back())) add(entry, longer, nesting);
  }
  // A student who handed in an empty folder is still one of the class.
  if (files_.size() == before && !parts.empty() && parts.size() <= 3) {
    files_.push_back({folder, parts, ""});
    files_.back().parts.emplace_back();
  }
}

void Download::add(const fs::path& path, const Strings& parts, const Nesting& nesting) {
  struct stat status {};
  try {
    if (lstat(path.c_str(), &status) != 0) throw UserError("it cannot be read: " + error_text());
    if (parts.size() > kDeepestDownload) throw UserError("its folders nest too deeply");
    if (S_ISDIR(status.st_mode)) return add_contents(path, parts, nesting);
    if (!S_ISREG(status.st_mode)) throw UserError("it is a link or a special file, which is never followed");
    if (!is_zip_or_tar(path))
      return files_.push_back({path, parts, "", status.st_mtime, nesting.depth, nesting.modified});
    if (nesting.count == kMostNestedArchives)
      throw UserError("it is an archive inside two others, so it is not opened");
    const fs::path folder = new_unpacking_folder();
    ArchiveAllowance fresh = kStudentAllowance;
    ArchiveAllowance& allowance = nesting.allowance != nullptr ? *nesting.allowance : fresh;
    try {
      unpack_archive(path, folder, allowance, stop_);
    } catch (const UserError&) {
      fs::remove_all(folder);  // A bomb must not take the room that the others need.
      throw;
    }
    add_contents(folder, parts, {nesting.count + 1, parts.size(), status.st_mtime, &allowance});
  } catch (const UserError& error) {
    files_.push_back({path, parts, replace_all(error.what(), path.string() + ": ", "")});
  }
}

}  // namespace umpire
