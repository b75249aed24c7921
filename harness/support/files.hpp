#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "support/bundle.hpp"
#include "support/descriptor.hpp"

namespace umpire {

namespace fs = std::filesystem;

constexpr size_t kKiB = 1024;
constexpr size_t kMiB = 1024 * kKiB;
constexpr size_t kLargestFile = 1024 * kMiB;

/// Reads a regular file. Throws UserError if it is missing, unreadable, special or larger than `most`.
std::string read_file(const fs::path& path, size_t most = kLargestFile);
/// Throws UserError, which names --encoding, if the bytes seem to be text in an encoding that cannot be told.
void require_known_encoding(const fs::path& path, std::string_view bytes);

/// Reads a text file in any encoding that decode_text() knows, as UTF-8 with LF line ends.
std::string read_text(const fs::path& path, size_t most = 16 * kMiB);

/// Replaces a file in one step, making its folder if need be: no reader ever sees half of it.
/// `durable` also waits for the disk. Throws UserError.
void write_file(const fs::path& path, std::string_view content, bool durable = false);

/// Takes a long text piece by piece.
using TextSink = std::function<void(std::string_view)>;
void write_file(const fs::path& path, const std::function<void(const TextSink&)>& produce, bool durable = false);
/// Writes `files` under `folder`; scripts and binaries are made executable.
void write_files(const fs::path& folder, const Files& files);
/// Throws UserError now if write_file() would fail later for want of a folder or of permission.
void require_writable(const fs::path& path);

/// A folder's entries in name order, without dot files. A missing folder has none.
std::vector<fs::path> list_folder(const fs::path& folder);
/// The files below a folder, in path order. Links to folders are followed only if `follow_links`, and
/// no folder is entered that `is_left_out`.
std::vector<fs::path> list_files(const fs::path& folder, bool follow_links = false,
                                 bool (*is_left_out)(const fs::path&) = nullptr);
/// The files below a folder by relative path, or a single file by its name.
Files read_files(const fs::path& path, size_t most = 256 * kMiB);

/// These answer false where std::filesystem would throw.
bool is_folder(const fs::path& path);
bool is_file(const fs::path& path);
/// umpire's folder in the one that an XDG variable names, or else in `usual` below the home folder.
fs::path user_folder(const char* variable, const char* usual);

/// Whether `path` is `folder` or lies below it. Both must be canonical.
bool is_within(const fs::path& path, const fs::path& folder);

/// Letters, digits and the like, with no folder.
bool is_plain_file_name(std::string_view name);

}  // namespace umpire
