#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "support/descriptor.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace umpire {

/// Results kept as they finish, so that a run which is cut short can go on. After a heading with the
/// format's version, each line is a key, a checksum and a text; a damaged line is passed over.
/// Threads, and processes, may share one.
class Journal {
 public:
  /// Throws UserError if the file cannot be written, or is not a journal that we can read.
  explicit Journal(fs::path file);

  bool has(const std::string& key) const;
  /// The newest text under a key that it has.
  std::string read(const std::string& key) const;
  /// `text` is one line. Throws JudgeError if it cannot be kept.
  void append(const std::string& key, const std::string& text);
  /// Rewrites the file with only these entries, if it is mostly others.
  void shed_all_but(const Strings& keys) const;

 private:
  struct Place {
    uint64_t offset;
    size_t size;
  };

  void index_line(std::string_view line, uint64_t offset);

  fs::path path_;
  Fd file_;
  mutable std::mutex mutex_;
  std::map<std::string, Place> places_;
};

/// Where the journal of a download is kept unless the user says otherwise. Long-unused ones are removed.
fs::path usual_journal_file(const fs::path& cache_folder, const fs::path& download);

}  // namespace umpire
