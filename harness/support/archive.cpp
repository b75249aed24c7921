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

class ArchiveReader {
 public:
  ArchiveReader(fs::path path, const StopToken& stop)
      : path_(std::move(path)), stop_(stop), archive_(archive_read_new(), archive_read_free) {
    if (is_tar()) {
      archive_read_support_format_tar(archive_.get());
      archive_read_support_filter_gzip(archive_.get());
    } else {
      archive_read_support_format_zip_seekable(archive_.get());
    }
    if (!is_file(path_)) refuse(say("is not a file"));
    check(archive_read_open_filename(archive_.get(), path_.c_str(), 64 * kKiB));
  }

  /// The next entry, or null at the end.
  archive_entry* next() {
    stop_.throw_if_stopped();
    archive_entry* entry = nullptr;
    return check(archive_read_next_header(archive_.get(), &entry)) == ARCHIVE_EOF ? nullptr : entry;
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
    while (const ssize_t got = archive_read_data(archive_.get(), buffer.data(), buffer.size())) {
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
  bool is_tar() const { return is_zip_or_tar(path_) && !is_archive(path_); }

  int check(int status) const {
    if (status >= ARCHIVE_WARN) return status;
    const char* cause = archive_error_string(archive_.get());
    refuse(say("cannot be read as a {} archive ({})", is_tar() ? "tar" : "zip", cause != nullptr ? cause : "damaged"));
  }

  fs::path path_;
  const StopToken& stop_;
  std::unique_ptr<struct archive, int (*)(struct archive*)> archive_;
};

/// Reads only the headers, so that a bomb is refused before a byte of it is written.
void charge_allowance(const fs::path& archive, ArchiveAllowance& allowance, const StopToken& stop) {
  ArchiveReader reader(archive, stop);
  ArchiveAllowance left = allowance;
  while (archive_entry* entry = reader.next()) {
    reader.safe_name(archive_entry_pathname(entry));
    const auto size = static_cast<uint64_t>(archive_entry_size(entry));
    if (left.entries-- == 0) reader.refuse(say("has more than {} entries", format_count(allowance.entries)));
    if (size > kLargestEntry) reader.refuse(say("has an entry that expands to more than {} MiB", kLargestEntry / kMiB));
    if (size > left.bytes) reader.refuse(say("expands to more than {} MiB", allowance.bytes / kMiB));
    left.bytes -= size;
  }
  allowance = left;
}

}  // namespace

bool is_archive(const fs::path& path) { return has({".zip", ".kpp"}, ascii_lower(path.extension().string())); }

bool is_zip_or_tar(const fs::path& path) { return archive_stem(path.string()) != path.string(); }

std::string archive_stem(const std::string& name) {
  for (const std::string_view ending : {".zip", ".kpp", ".tar", ".tar.gz", ".tgz"}) {
    if (ascii_lower(name).ends_with(ending)) return name.substr(0, name.size() - ending.size());
  }
  return name;
}

void unpack_archive(const fs::path& archive, const fs::path& folder, ArchiveAllowance& allowance,
                    const StopToken& stop) {
  const Utf8Locale locale;
  charge_allowance(archive, allowance, stop);
  ArchiveReader reader(archive, stop);
  std::vector<std::pair<fs::path, fs::path>> links;
  std::error_code ignored;
  fs::create_directories(folder, ignored);
  while (archive_entry* entry = reader.next()) {
    const fs::path name = reader.safe_name(archive_entry_pathname(entry));
    if (has(split(name.string(), '/'), "__MACOSX")) continue;
    if (const char* target = archive_entry_symlink(entry)) {
      links.emplace_back(folder / name, decode_name(target));
    } else if (const char* twin = archive_entry_hardlink(entry)) {
      fs::create_directories((folder / name).parent_path(), ignored);
      fs::create_hard_link(folder / reader.safe_name(twin), folder / name, ignored);
    } else if (archive_entry_filetype(entry) == AE_IFDIR || !name.has_filename()) {
      fs::create_directories(folder / name, ignored);
    } else {
      reader.extract(folder / name, static_cast<uint64_t>(archive_entry_size(entry)), archive_entry_mtime(entry));
    }
  }
  // Links come last and their folders first, so that nothing is ever written through one.
  // Where a link may point is for the reader of the folder to decide.
  for (const auto& link : links) fs::create_directories(link.first.parent_path(), ignored);
  for (const auto& [link, target] : links) fs::create_symlink(target, link, ignored);
}

void write_zip(const fs::path& zip, const std::map<std::string, fs::path>& entries) {
  const Utf8Locale locale;
  std::string pending;
  const auto collect = [](struct archive*, void* text, const void* bytes, size_t size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), size);
    return static_cast<la_ssize_t>(size);
  };
  const std::unique_ptr<struct archive, int (*)(struct archive*)> writer(archive_write_new(), archive_write_free);
  const auto check = [&](la_ssize_t status) {
    if (status < 0) throw JudgeError(zip.string() + ": cannot be made: " + archive_error_string(writer.get()));
  };
  check(archive_write_set_format_zip(writer.get()));
  check(archive_write_set_bytes_in_last_block(writer.get(), 1));
  check(archive_write_open(writer.get(), &pending, nullptr, collect, nullptr));
  write_file(zip, [&](const TextSink& sink) {
    for (const auto& [name, file] : entries) {
      const std::string content = read_file(file);
      const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
      archive_entry_set_pathname(entry.get(), name.c_str());
      archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
      archive_entry_set_size(entry.get(), std::ssize(content));
      archive_entry_set_mtime(entry.get(), time(nullptr), 0);
      check(archive_write_header(writer.get(), entry.get()));
      check(archive_write_data(writer.get(), content.data(), content.size()));
      sink(std::exchange(pending, ""));
    }
    check(archive_write_close(writer.get()));
    sink(pending);
  });
}

}  // namespace umpire
