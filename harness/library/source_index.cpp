#include "library/source_index.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <unordered_map>

#include "support/resources.hpp"

namespace umpire {
namespace {

// The fields of an entry are kept with these between them, which is several times quicker to read than JSON.
constexpr char kAfterEntry = '\x1e';
constexpr char kAfterField = '\x1f';
constexpr char kAfterItem = '\x1d';
constexpr size_t kIndexFields = 14;
constexpr size_t kFoldersAtOnce = 64;

std::string index_heading() { return fmt::format("umpire-index {}\n", umpire_version()); }
constexpr std::string_view kIndexEnding = "end\n";

std::string without_separators(std::string text) {
  std::ranges::replace_if(
      text, [](char c) { return c >= kAfterItem && c <= kAfterField; }, ' ');
  return text;
}

std::string index_text(const std::vector<LibraryEntry>& entries) {
  std::string text = index_heading();
  const auto add = [&](const std::string& field) { (text += without_separators(field)) += kAfterField; };
  const auto add_list = [&](const Strings& items) {
    for (const std::string& item : items) (text += without_separators(item)) += kAfterItem;
    text += kAfterField;
  };
  for (const LibraryEntry& one : entries) {
    for (const std::string* field : {&one.name, &one.title, &one.level_name, &one.folder, &one.stamp, &one.fault})
      add(*field);
    add(std::to_string(one.level));
    add(name_of(one.status));
    add_list(one.tags);
    add_list(one.aliases);
    add(std::to_string(one.tries));
    for (const std::string* day : {&one.solved_on, &one.last_solved_on, &one.tried_on}) add(*day);
    text.back() = kAfterEntry;
  }
  return text += kIndexEnding;
}

std::vector<LibraryEntry> read_index(const fs::path& file) {
  std::string text;
  try {
    text = read_file(file);
  } catch (const UserError&) {
    return {};
  }
  if (!text.starts_with(index_heading()) || !text.ends_with(kIndexEnding)) return {};
  const auto items_in = [](const std::string& field) {
    return field.empty() ? Strings{} : split(std::string_view(field).substr(0, field.size() - 1), kAfterItem);
  };
  std::vector<LibraryEntry> entries;
  for (const std::string& record : split(std::string_view(text).substr(index_heading().size()), kAfterEntry)) {
    Strings fields = split(record, kAfterField);
    const std::optional<Status> status = fields.size() == kIndexFields ? status_named(fields[7]) : std::nullopt;
    if (!status) continue;
    entries.push_back({std::move(fields[0]), std::move(fields[1]),
                       static_cast<int>(std::strtol(fields[6].c_str(), nullptr, 10)), std::move(fields[2]),
                       items_in(fields[8]), *status, items_in(fields[9]), std::move(fields[3]), std::move(fields[4]),
                       std::move(fields[5]), std::strtoul(fields[10].c_str(), nullptr, 10), std::move(fields[11]),
                       std::move(fields[12]), std::move(fields[13])});
  }
  return entries;
}

void describe_or_explain(const SourceIndex& index, LibraryEntry& entry) {
  try {
    index.kind->describe(index.root, entry);
  } catch (const UserError& error) {
    entry.fault = error.what();
  } catch (const fs::filesystem_error& error) {
    entry.fault = error.path1().string() + ": " + error.code().message();
  }
}

}  // namespace

std::string stamp_of(const std::string& file) {
  struct stat status {};
  if (stat(file.c_str(), &status) != 0) return "";
  // The time of the last change of status cannot be set back, as a copy or an unpacking does with the other.
  return fmt::format("{:x}.{:x}.{:x};", status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

size_t SourceIndex::problem_count() const {
  return static_cast<size_t>(std::ranges::count_if(entries, [](const LibraryEntry& one) { return !one.name.empty(); }));
}

SourceIndex fresh_index(const fs::path& root, const SourceKind& kind, const fs::path& file,
                        const IndexProgress& progress) {
  std::vector<LibraryEntry> kept = read_index(file);
  if (!is_folder(root)) return {root, &kind, true, std::move(kept)};
  SourceIndex index{root, &kind, false, kind.scan(root)};
  // A disk that is not mounted leaves an empty folder.
  if (index.entries.empty() && !kept.empty()) return {root, &kind, true, std::move(kept)};
  std::unordered_map<std::string, LibraryEntry*> by_folder;
  for (LibraryEntry& entry : kept) by_folder[entry.folder] = &entry;
  std::vector<LibraryEntry*> changed;
  for (LibraryEntry& entry : index.entries) {
    const auto found = by_folder.find(entry.folder);
    if (found != by_folder.end() && found->second->stamp == entry.stamp) {
      entry = std::move(*found->second);
    } else {
      changed.push_back(&entry);
    }
  }
  if (changed.empty() && kept.size() == index.entries.size()) return index;
  std::atomic<size_t> done = 0;
  ThreadPool(0).for_each((changed.size() + kFoldersAtOnce - 1) / kFoldersAtOnce, [&](size_t block) {
    const size_t end = std::min(changed.size(), (block + 1) * kFoldersAtOnce);
    for (size_t i = block * kFoldersAtOnce; i < end; ++i) describe_or_explain(index, *changed[i]);
    progress(done += end - block * kFoldersAtOnce, changed.size());
  });
  try {
    if (!file.empty()) write_file(file, index_text(index.entries));
  } catch (const UserError&) {
    return index;
  }
  return index;
}

}  // namespace umpire
