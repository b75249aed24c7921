#include "support/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <clocale>

#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"

namespace umpire {
namespace {

constexpr uint64_t kLargestEntry = 512 * kMiB;

/// libarchive drops a UTF-8 name that the thread's locale cannot spell.
class Utf8Locale {
 public:
  Utf8Locale() : locale_(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), previous_(uselocale(locale_)) {}
  Utf8Locale(const Utf8Locale&) = delete;
  ~Utf8Locale() {
    uselocale(previous_);
    if (locale_ != nullptr) freelocale(locale_);
  }

 private:
  locale_t locale_;
  locale_t previous_;
};

class ZipReader {
 public:
  ZipReader(fs::path path, const StopToken& stop)
      : path_(std::move(path)), stop_(stop), zip_(archive_read_new(), archive_read_free) {
    archive_read_support_format_zip_seekable(zip_.get());
    if (!is_file(path_)) refuse(say("is not a file"));
    check(archive_read_open_filename(zip_.get(), path_.c_str(), 64 * kKiB));
  }

  /// The next entry, or null at the end.
  archive_entry* next() {
    stop_.throw_if_stopped();
    archive_entry* entry = nullptr;
    return check(archive_read_next_header(zip_.get(), &entry)) == ARCHIVE_EOF ? nullptr : entry;
  }

  fs::path safe_name(const char* raw) const {
    if (raw == nullptr) refuse(say("has an entry whose name cannot be read"));
    const std::string name = replace_all(decode_name(raw), "\\", "/");
    if (name.starts_with('/') || has(split(name, '/'), ".."))
      refuse(say("has the entry {}, which leaves its folder", name));
    return fs::path(name).lexically_normal();
  }

  void extract(const fs::path& target, uint64_t declared_size, time_t modified) {
    std::error_code ignored;
    fs::create_directories(target.parent_path(), ignored);
    // Two entries of one name are both kept.
    fs::path unused = target;
    for (int copy = 2; is_file(unused) && copy < 100; ++copy) {
      unused.replace_filename(fmt::format("{} ({}){}", target.stem().string(), copy, target.extension().string()));
    }
    const Fd file(open(unused.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
    if (!file) refuse(say("has the entry {}, which cannot be unpacked ({})", target.filename().string(), error_text()));
    std::array<char, 64 * kKiB> buffer;
    while (const ssize_t got = archive_read_data(zip_.get(), buffer.data(), buffer.size())) {
      if (got < 0) check(ARCHIVE_FATAL);
      const auto size = static_cast<size_t>(got);
      if (size > declared_size) refuse(say("expands to more than it declares"));
      declared_size -= size;
      write_all(file.get(), {buffer.data(), size});
    }
    const std::array<timespec, 2> times = {{{modified, 0}, {modified, 0}}};
    futimens(file.get(), times.data());
  }

  [[noreturn]] void refuse(const Message& cause) const {
    throw UserError(say("{}: {}. Make the archive again, or give the folder instead.", path_.string(), cause));
  }

 private:
  int check(int status) const {
    if (status >= ARCHIVE_WARN) return status;
    const char* cause = archive_error_string(zip_.get());
    refuse(say("cannot be read as a zip archive ({})", cause != nullptr ? cause : "damaged"));
  }

  fs::path path_;
  const StopToken& stop_;
  std::unique_ptr<struct archive, int (*)(struct archive*)> zip_;
};

/// Reads only the table of contents, so that a bomb is refused before a byte of it is written.
void charge_allowance(const fs::path& archive, ArchiveAllowance& allowance, const StopToken& stop) {
  ZipReader zip(archive, stop);
  ArchiveAllowance left = allowance;
  while (archive_entry* entry = zip.next()) {
    zip.safe_name(archive_entry_pathname(entry));
    const auto size = static_cast<uint64_t>(archive_entry_size(entry));
    if (left.entries-- == 0) zip.refuse(say("has more than {} entries", format_count(allowance.entries)));
    if (size > kLargestEntry) zip.refuse(say("has an entry that expands to more than {} MiB", kLargestEntry / kMiB));
    if (size > left.bytes) zip.refuse(say("expands to more than {} MiB", allowance.bytes / kMiB));
    left.bytes -= size;
  }
  allowance = left;
}

}  // namespace

bool is_archive(const fs::path& path) { return has({".zip", ".kpp"}, ascii_lower(path.extension().string())); }

void unpack_archive(const fs::path& archive, const fs::path& folder, ArchiveAllowance& allowance,
                    const StopToken& stop) {
  const Utf8Locale locale;
  charge_allowance(archive, allowance, stop);
  ZipReader zip(archive, stop);
  std::vector<std::pair<fs::path, fs::path>> links;
  std::error_code ignored;
  fs::create_directories(folder, ignored);
  while (archive_entry* entry = zip.next()) {
    const fs::path name = zip.safe_name(archive_entry_pathname(entry));
    if (has(split(name.string(), '/'), "__MACOSX")) continue;
    if (const char* target = archive_entry_symlink(entry)) {
      links.emplace_back(folder / name, decode_name(target));
    } else if (archive_entry_filetype(entry) == AE_IFDIR || !name.has_filename()) {
      fs::create_directories(folder / name, ignored);
    } else {
      zip.extract(folder / name, static_cast<uint64_t>(archive_entry_size(entry)), archive_entry_mtime(entry));
    }
  }
  // Links come last and their folders first, so that nothing is ever written through one.
  // Where a link may point is for the reader of the folder to decide.
  for (const auto& link : links) fs::create_directories(link.first.parent_path(), ignored);
  for (const auto& [link, target] : links) fs::create_symlink(target, link, ignored);
}

}  // namespace umpire
