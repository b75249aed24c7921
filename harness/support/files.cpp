#include "support/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>

#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/messages.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

constexpr int kDeepestFolder = 32;

fs::path folder_of(const fs::path& path) { return path.has_parent_path() ? path.parent_path() : "."; }

[[noreturn]] void refuse_write(const fs::path& path, const std::string& cause) {
  throw UserError(say("{}: cannot be written ({}). Choose another path, or mend its folder.", path.string(), cause));
}

/// /dev/null, a terminal or a pipe: written in place, since renaming over one would destroy it.
bool is_stream(const fs::path& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 && (S_ISCHR(status.st_mode) || S_ISFIFO(status.st_mode));
}

void add_files_below(const fs::path& folder, bool follow_links, bool (*is_left_out)(const fs::path&), int depth,
                     std::vector<fs::path>& files) {
  if (depth > kDeepestFolder) {
    throw UserError(
        say("{}: folders are nested more than {} deep. Remove any link that loops.", folder.string(), kDeepestFolder));
  }
  for (const fs::path& entry : list_folder(folder)) {
    if (is_folder(entry) && (follow_links || !fs::is_symlink(entry))) {
      if (is_left_out == nullptr || !is_left_out(entry))
        add_files_below(entry, follow_links, is_left_out, depth + 1, files);
    } else {
      files.push_back(entry);
    }
  }
}

}  // namespace

std::string read_file(const fs::path& path, size_t most) {
  const Fd file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  struct stat status {};
  if (!file || fstat(file.get(), &status) != 0) {
    const Message cause = errno == ENOENT   ? say("No such file or directory")
                          : errno == EACCES ? say("Permission denied")
                                            : error_text();
    throw UserError(say("{}: cannot be read ({}). Check the path and its permissions.", path.string(), cause));
  }
  if (!S_ISREG(status.st_mode)) throw UserError(say("{}: is not a regular file. Name a file.", path.string()));
  const auto size = static_cast<size_t>(status.st_size);
  if (size > most) {
    throw UserError(say("{}: is {} KiB, and the limit is {} KiB. Make it smaller.", path.string(),
                        (size + kKiB - 1) / kKiB, most / kKiB));
  }
  return read_at(file.get(), 0, size);
}

void require_known_encoding(const fs::path& path, std::string_view bytes) {
  if (is_encoding_in_doubt(bytes))
    throw UserError(
        say("{}: it is not UTF-8, and its encoding is in doubt. Name that with --encoding, or save it as UTF-8.",
            path.string()));
}

std::string read_text(const fs::path& path, size_t most) {
  const std::string bytes = read_file(path, most);
  auto text = decode_text(bytes);
  if (!text) require_known_encoding(path, bytes);
  if (!text) throw UserError(say("{}: is not text. Save it as UTF-8.", path.string()));
  return std::move(*text);
}

void write_file(const fs::path& path, const std::function<void(const TextSink&)>& produce, bool durable) {
  std::error_code ignored;
  const bool in_place = is_stream(path);
  const fs::path target = !in_place && fs::is_symlink(path, ignored) ? fs::weakly_canonical(path) : path;
  fs::create_directories(folder_of(target), ignored);
  const fs::path draft = in_place ? target : folder_of(target) / fmt::format(".umpire-{}.tmp", syscall(SYS_gettid));
  const auto discard = [&] {
    if (!in_place) unlink(draft.c_str());
  };
  try {
    discard();
    const int flags = O_WRONLY | O_CLOEXEC | (in_place ? 0 : O_CREAT | O_EXCL);
    const Fd file(checked(open(draft.c_str(), flags, 0666), "create it"));
    produce([&](std::string_view piece) { write_all(file.get(), piece); });
    if (in_place) return;
    if (durable) checked(fsync(file.get()), "save it");
    checked(rename(draft.c_str(), target.c_str()), "replace it");
    if (durable) fsync(Fd(open(folder_of(target).c_str(), O_RDONLY | O_CLOEXEC)).get());
  } catch (const JudgeError& error) {
    discard();
    refuse_write(path, error.what());
  } catch (...) {
    discard();
    throw;
  }
}

void write_file(const fs::path& path, std::string_view content, bool durable) {
  write_file(
      path, [&](const TextSink& sink) { sink(content); }, durable);
}

void write_files(const fs::path& folder, const Files& files) {
  for (const auto& [path, content] : files) {
    if (path.ends_with('/')) continue;
    write_file(folder / path, content);
    if (content.starts_with("#!") || content.starts_with("\177ELF")) chmod((folder / path).c_str(), 0755);
  }
}

void require_writable(const fs::path& path) {
  if (is_folder(path) || !path.has_filename()) refuse_write(path, error_text(EISDIR));
  if (is_stream(path)) return;
  if (access(path.c_str(), W_OK) != 0 && errno != ENOENT) refuse_write(path, error_text());
  std::string probe = (folder_of(path) / ".umpire-XXXXXX").string();
  const Fd file(mkostemp(probe.data(), O_CLOEXEC));
  if (!file) refuse_write(path, error_text());
  unlink(probe.c_str());
}

std::vector<fs::path> list_folder(const fs::path& folder) {
  std::error_code error;
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(folder, error)) {
    std::string name = entry.path().filename().string();
    if (!name.starts_with('.')) names.push_back(std::move(name));
  }
  if (error && error != std::errc::no_such_file_or_directory && error != std::errc::not_a_directory) {
    throw UserError(
        say("{}: cannot be read ({}). Check the path and its permissions.", folder.string(), error.message()));
  }
  std::sort(names.begin(), names.end());
  std::vector<fs::path> entries;
  entries.reserve(names.size());
  for (const std::string& name : names) entries.push_back(folder / name);
  return entries;
}

std::vector<fs::path> list_files(const fs::path& folder, bool follow_links, bool (*is_left_out)(const fs::path&)) {
  std::vector<fs::path> files;
  add_files_below(folder, follow_links, is_left_out, 0, files);
  return files;
}

Files read_files(const fs::path& path, size_t most) {
  if (!is_folder(path)) return {{path.filename().string(), read_file(path, most)}};
  Files files;
  size_t size = 0;
  for (const fs::path& file : list_files(path, true)) {
    size += (files[file.lexically_relative(path).string()] = read_file(file, most)).size();
    if (size > most) throw UserError(say("{}: holds more than {} KiB. Make it smaller.", path.string(), most / kKiB));
  }
  return files;
}

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

fs::path user_folder(const char* variable, const char* usual) {
  const auto value_of = [](const char* name, const fs::path& otherwise) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? fs::path(value) : otherwise;
  };
  return value_of(variable, value_of("HOME", "/nonexistent") / usual) / "umpire";
}

bool is_within(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

bool is_plain_file_name(std::string_view name) {
  static const Pattern plain(R"(\A\w[\w.-]{0,99}\z)");
  return plain.found_in(name);
}

}  // namespace umpire
