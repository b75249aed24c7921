#include "gradebook/journal.hpp"

#include <fcntl.h>
#include <unistd.h>

#include "support/digest.hpp"
#include "support/errors.hpp"

namespace umpire {
namespace {

constexpr std::string_view kJournalName = "umpire-journal ";
constexpr std::string_view kJournalHeading = "umpire-journal 1\n";
constexpr size_t kChecksumSize = 16;
constexpr auto kJournalLife = std::chrono::days(180);

std::string checksum_of(std::string_view key, std::string_view text) {
  return Digest().add(key).add(text).hex().substr(0, kChecksumSize);
}

/// It starts with a newline, to part it from whatever a crash left unfinished.
std::string journal_entry(const std::string& key, const std::string& text) {
  return "\n" + key + " " + checksum_of(key, text) + " " + text + "\n";
}

}  // namespace

Journal::Journal(fs::path file) : path_(std::move(file)) {
  std::error_code ignored;
  fs::create_directories(path_.parent_path(), ignored);
  file_ = Fd(open(path_.c_str(), O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, 0600));
  if (!file_)
    throw UserError(path_.string() + ": the journal cannot be written (" + error_text() +
                    "). Give another place with --journal.");
  const std::string start = read_at(file_.get(), 0, kJournalHeading.size());
  if (kJournalHeading.starts_with(start)) {
    write_all(file_.get(), kJournalHeading.substr(start.size()));
  } else {
    throw UserError(path_.string() +
                    (start.starts_with(kJournalName)
                         ? ": the journal was written by a later umpire. Upgrade, or give another file with --journal."
                         : ": is not a journal. Give another file with --journal."));
  }
  std::string pending;
  uint64_t offset = 0;
  for (std::string piece; !(piece = read_at(file_.get(), offset + pending.size(), 64 * kKiB)).empty();) {
    pending += piece;
    size_t used = 0;
    for (size_t end = pending.find('\n', pending.size() - piece.size()); end != std::string::npos;
         end = pending.find('\n', used)) {
      index_line(std::string_view(pending).substr(used, end - used), offset + used);
      used = end + 1;
    }
    pending.erase(0, used);
    offset += used;
  }
}

void Journal::index_line(std::string_view line, uint64_t offset) {
  const size_t space = line.find(' ');
  if (space == std::string_view::npos || line.size() < space + kChecksumSize + 2) return;
  const std::string_view key = line.substr(0, space);
  const std::string_view text = line.substr(space + kChecksumSize + 2);
  if (line.substr(space + 1, kChecksumSize) == checksum_of(key, text))
    places_[std::string(key)] = {offset + line.size() - text.size(), text.size()};
}

bool Journal::has(const std::string& key) const {
  const std::lock_guard lock(mutex_);
  return places_.contains(key);
}

std::string Journal::read(const std::string& key) const {
  const std::lock_guard lock(mutex_);
  return read_at(file_.get(), places_.at(key).offset, places_.at(key).size);
}

void Journal::append(const std::string& key, const std::string& text) {
  const std::string entry = journal_entry(key, text);
  const std::lock_guard lock(mutex_);
  errno = ENOSPC;  // What a short write means.
  if (write(file_.get(), entry.data(), entry.size()) != static_cast<ssize_t>(entry.size())) {
    throw JudgeError(path_.string() + ": the journal cannot be written (" + error_text() +
                     "). Make room; the same command then goes on from here.");
  }
  const auto end = static_cast<uint64_t>(checked(lseek(file_.get(), 0, SEEK_CUR), "find the journal's end"));
  places_[key] = {end - text.size() - 1, text.size()};
}

void Journal::shed_all_but(const Strings& keys) const {
  uint64_t live_bytes = 0;
  for (const std::string& key : keys) live_bytes += has(key) ? read(key).size() : 0;
  if (size_of(file_.get()) < 4 * live_bytes + 16 * kMiB) return;
  write_file(path_, [&](const TextSink& sink) {
    sink(kJournalHeading);
    for (const std::string& key : keys) sink(has(key) ? journal_entry(key, read(key)) : "");
  });
}

fs::path usual_journal_file(const fs::path& cache_folder, const fs::path& download) {
  const fs::path folder = cache_folder / "journals";
  fs::path file = folder / (digest_of(fs::weakly_canonical(download).string()).substr(0, 24) + ".journal");
  std::error_code ignored;
  for (const fs::path& other : list_folder(folder)) {
    if (other != file && fs::last_write_time(other, ignored) < fs::file_time_type::clock::now() - kJournalLife)
      fs::remove(other, ignored);
  }
  // This one is ours to replace, if it has been damaged.
  const Fd existing(open(file.c_str(), O_RDONLY | O_CLOEXEC));
  if (existing && !kJournalName.starts_with(read_at(existing.get(), 0, kJournalName.size()))) fs::remove(file, ignored);
  return file;
}

}  // namespace umpire
