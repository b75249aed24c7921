#pragma once

#include "support/stop.hpp"
#include "support/temp_folder.hpp"
#include "support/text.hpp"

namespace umpire {

/// One file of a class's download.
struct DownloadedFile {
  fs::path path;
  /// Its path as people see it, decoded. An archive counts as a folder.
  Strings parts;
  /// Why it cannot be used; else empty.
  std::string fault;
  /// In seconds.
  int64_t modified = 0;
  /// Of the innermost archive around it, within the download: how many parts lead to that, and its own time.
  size_t archive_depth = 0;
  int64_t archive_modified = 0;

  std::string name() const { return join(parts, "/"); }
};

/// A folder or an archive of submissions, with the archives inside it unpacked. No link is followed.
class Download {
 public:
  /// Throws UserError if the whole cannot be read. A part that cannot is a file with a fault.
  Download(const fs::path& folder_or_zip, StopToken stop);

  const std::vector<DownloadedFile>& files() const { return files_; }
  /// Without its extension.
  const std::string& name() const { return name_; }
  bool is_archive() const { return is_archive_; }

 private:
  struct Nesting;

  void add(const fs::path& path, const Strings& parts, const Nesting& nesting);
  void add_contents(const fs::path& folder, const Strings& parts, const Nesting& nesting);
  fs::path new_unpacking_folder();

  StopToken stop_;
  TempFolder unpacked_;
  size_t archives_ = 0;
  std::vector<DownloadedFile> files_;
  std::string name_;
  bool is_archive_;
};

}  // namespace umpire
