#pragma once

#include "support/files.hpp"
#include "support/stop.hpp"

namespace umpire {

/// What may still be unpacked. One allowance covers an archive and the archives inside it.
struct ArchiveAllowance {
  uint64_t bytes = 2048 * kMiB;
  size_t entries = 100'000;
};

/// Whether the name ends in .zip or .kpp.
bool is_archive(const fs::path& path);

/// The same, or a tar file's, with gzip or without.
bool is_zip_or_tar(const fs::path& path);
/// "week3" for week3.tar.gz; any other name is left as it is.
std::string archive_stem(const std::string& name);

/// Unpacks a zip or a tar file into `folder`, with names decoded to composed UTF-8 and macOS's litter left out.
/// Throws UserError if it is damaged, reaches outside the folder, or exceeds the allowance.
void unpack_archive(const fs::path& archive, const fs::path& folder, ArchiveAllowance& allowance,
                    const StopToken& stop);

/// Each entry has the content of a file. The zip is replaced in one step. Throws UserError.
void write_zip(const fs::path& zip, const std::map<std::string, fs::path>& entries);

}  // namespace umpire
