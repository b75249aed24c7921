#include "library/library.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "support/digest.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

constexpr int kLibraryFormat = 1;

/// In the order in which they contribute: a backup's page is the fullest, and a package gives way to materials.
constexpr std::array kSourceKinds = {&kBackupSource, &kMaterialsSource, &kSolutionsSource};

fs::path list_file(const fs::path& home) { return home / "library.json"; }

std::vector<std::pair<fs::path, const SourceKind*>> read_source_list(const fs::path& file) {
  std::vector<std::pair<fs::path, const SourceKind*>> sources;
  if (!fs::exists(file)) return sources;
  try {
    const nlohmann::json list = nlohmann::json::parse(read_text(file));
    const auto too_new = [&] {
      return UserError(say("{}: it was written by a later umpire. Upgrade to read it.", file.string()));
    };
    if (list.at("format").get<int>() > kLibraryFormat) throw too_new();
    for (const nlohmann::json& source : list.at("sources")) {
      const auto* const kind = std::ranges::find(kSourceKinds, source.at("kind").get<std::string>(), &SourceKind::name);
      if (kind == kSourceKinds.end()) throw too_new();
      sources.emplace_back(source.at("folder").get<std::string>(), *kind);
    }
  } catch (const nlohmann::json::exception&) {
    throw UserError(
        say("{}: is damaged. Delete it, and add your folders again with `umpire library add`.", file.string()));
  }
  return sources;
}

void merge_into(LibraryEntry& whole, const LibraryEntry& part) {
  // A backup may have only a contest's submission under this number, with that problem's title.
  if (whole.title.empty() || (whole.level == 0 && whole.tags.empty() && !part.title.empty())) whole.title = part.title;
  if (whole.level == 0) std::tie(whole.level, whole.level_name) = std::tie(part.level, part.level_name);
  for (const std::string& tag : part.tags) {
    if (!has(whole.tags, tag)) whole.tags.push_back(tag);
  }
  append(whole.aliases, part.aliases);
  whole.status = std::max(whole.status, part.status);
  if (part.tries <= whole.tries) return;
  whole.tries = part.tries;
  whole.solved_on = part.solved_on;
  whole.last_solved_on = part.last_solved_on;
  whole.tried_on = part.tried_on;
}

}  // namespace

Message missing_source(const SourceIndex& source) {
  return say(
      "{}: this folder of the library is no longer there. Put it back, or run `umpire library remove` on it and add "
      "its new place.",
      source.root.string());
}

fs::path Library::usual_home() { return user_folder("XDG_DATA_HOME", ".local/share"); }

Library::Library(fs::path home, IndexProgress progress) : home_(std::move(home)), progress_(std::move(progress)) {
  for (const auto& [root, kind] : read_source_list(list_file(home_)))
    sources_.push_back(fresh_index(root, *kind, index_file(root, *kind), progress_));
}

fs::path Library::index_file(const fs::path& root, const SourceKind& kind) const {
  return home_ / "indexes" / digest_of(root.string() + "\n" + kind.name).substr(0, 24);
}

void Library::save() const {
  nlohmann::ordered_json list = {{"format", kLibraryFormat}, {"sources", nlohmann::ordered_json::array()}};
  for (const SourceIndex& source : sources_)
    list["sources"].push_back({{"folder", source.root.string()}, {"kind", source.kind->name}});
  write_file(list_file(home_), list.dump(2) + "\n");
}

fs::path Library::add(const fs::path& folder) {
  if (!is_folder(folder)) throw UserError(say("{}: is not a folder. Unpack it if it is an archive.", folder.string()));
  fs::path root = fs::canonical(folder);
  if (!is_utf8(root.string())) throw UserError(say("{}: its path is not UTF-8. Rename the folder.", folder.string()));
  std::vector<SourceIndex> found;
  for (const SourceKind* kind : kSourceKinds) {
    SourceIndex index = fresh_index(root, *kind, index_file(root, *kind), progress_);
    if (index.problem_count() == 0) {
      fs::remove(index_file(root, *kind));
      continue;
    }
    found.push_back(std::move(index));
    if (kind == &kBackupSource || is_materials_repository(root)) break;
  }
  if (found.empty())
    throw UserError(
        say("{}: no problem was found in it. Give testcase-ac, a boj-vault backup, a BaekjoonHub or LeetHub "
            "repository, or a folder of packages.",
            folder.string()));
  std::erase_if(sources_, [&](const SourceIndex& source) { return source.root == root; });
  std::ranges::move(found, std::back_inserter(sources_));
  save();
  return root;
}

const SourceIndex& Library::include_backup(const fs::path& folder) {
  const auto is_it = [&](const SourceIndex& source) {
    std::error_code ignored;
    return source.kind == &kBackupSource &&
           (fs::equivalent(source.root, folder, ignored) || fs::equivalent(source.root / "output", folder, ignored) ||
            fs::equivalent(source.root, folder / "output", ignored));
  };
  if (const auto found = std::ranges::find_if(sources_, is_it); found != sources_.end()) return *found;
  SourceIndex index = fresh_index(fs::weakly_canonical(fs::absolute(folder)), kBackupSource, {}, progress_);
  if (index.problem_count() == 0)
    throw UserError(
        say("{}: is no boj-vault backup. Give the folder that has submissions/, or output/ with that in it.",
            folder.string()));
  return sources_.emplace_back(std::move(index));
}

void Library::remove(const fs::path& folder) {
  const fs::path root = (fs::weakly_canonical(fs::absolute(folder)) / "").parent_path();
  if (std::erase_if(sources_, [&](const SourceIndex& source) { return source.root == root; }) == 0)
    throw UserError(say("{}: is not in the library. `umpire library list` shows what is.", folder.string()));
  save();
  for (const SourceKind* kind : kSourceKinds) fs::remove(index_file(root, *kind));
}

std::vector<LibraryEntry> Library::problems() const {
  std::vector<const LibraryEntry*> parts;
  for (const SourceKind* kind : kSourceKinds) {
    for (const SourceIndex& source : sources_) {
      for (const LibraryEntry& entry : source.entries) {
        if (source.kind == kind && !source.is_missing && !entry.name.empty()) parts.push_back(&entry);
      }
    }
  }
  std::ranges::stable_sort(
      parts, [](const LibraryEntry* one, const LibraryEntry* other) { return comes_before(*one, *other); });
  std::vector<LibraryEntry> all;
  all.reserve(parts.size());
  for (const LibraryEntry* part : parts) {
    if (all.empty() || all.back().name != part->name) all.push_back({part->name});
    merge_into(all.back(), *part);
  }
  return all;
}

std::string Library::name_for(const std::string& typed) const {
  if (std::string name = library_name(typed); !name.empty()) return name;
  std::set<std::string> names;
  for (const SourceIndex& source : sources_) {
    for (const LibraryEntry& entry : source.entries) {
      if (!entry.name.empty() && (entry.number() == typed || has(entry.aliases, typed))) names.insert(entry.name);
    }
  }
  if (names.size() > 1)
    throw UserError(
        say("{}: the library has {}. Name one of them.", typed, umpire::join({names.begin(), names.end()}, ", ")));
  return names.empty() ? "" : *names.begin();
}

JoinedProblem Library::join(const std::string& name) const {
  JoinedProblem problem{name, contains(name, ":") ? name.substr(0, name.find(':')) : ""};
  std::vector<fs::path> places;
  for (const SourceKind* kind : kSourceKinds) {
    for (const SourceIndex& source : sources_) {
      // Without it the problem would be graded on other tests, and nothing would show that.
      if (source.is_missing && source.entries.empty()) throw UserError(missing_source(source));
      for (const LibraryEntry& entry :
           source.kind == kind ? std::span(source.entries) : std::span<const LibraryEntry>()) {
        if (entry.name != name) continue;
        if (source.is_missing) throw UserError(missing_source(source));
        kind->contribute(source.root, entry, problem);
        places.push_back(fs::weakly_canonical(source.root / entry.folder));
      }
    }
  }
  if (places.empty() && sources_.empty())
    throw UserError(
        say("{}: the library is empty. Add a folder that has this problem with `umpire library add FOLDER`.", name));
  if (places.empty())
    throw UserError(
        say("{}: no folder of the library has it. `umpire problems --search TEXT` shows what they have.", name));
  if (problem.site.empty() && places.front() != places.back())
    throw UserError(say("{}: the library has {}. Name one of them.", name,
                        places.front().string() + ", " + places.back().string()));
  return problem;
}

}  // namespace umpire
