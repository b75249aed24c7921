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

  std::string name() const { return join(parts, "/"); }
};

/// A folder or a zip of submissions, with the zips inside it unpacked. No link is followed.
class Download {
 public:
  /// Throws UserError if the whole cannot be read. A part that cannot is a file with a fault.
  Download(const fs::path& folder_or_zip, StopToken stop);

  const std::vector<DownloadedFile>& files() const { return files_; }
  /// Without its extension.
  const std::string& name() const { return name_; }
  bool is_zip() const { return is_zip_; }

 private:
  void add(const fs::path& path, const Strings& parts, int archives_around);
  void add_contents(const fs::path& folder, const Strings& parts, int archives_around);
  fs::path new_unpacking_folder();

  StopToken stop_;
  TempFolder unpacked_;
  size_t archives_ = 0;
  std::vector<DownloadedFile> files_;
  std::string name_;
  bool is_zip_;
};

}  // namespace umpire
