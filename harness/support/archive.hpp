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

/// Unpacks a zip into `folder`, with names decoded to composed UTF-8 and macOS's litter left out.
/// Throws UserError if it is damaged, reaches outside the folder, or exceeds the allowance.
void unpack_archive(const fs::path& archive, const fs::path& folder, ArchiveAllowance& allowance,
                    const StopToken& stop);

}  // namespace umpire
