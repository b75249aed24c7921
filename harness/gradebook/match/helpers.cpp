#include "gradebook/match/helpers.hpp"

namespace umpire {
namespace {

std::string stem_of(const WorkFile& file) { return fs::path(file.plain.parts.back()).stem().string(); }

size_t shared_folders(const Strings& one, const Strings& other) {
  return static_cast<size_t>(std::mismatch(one.begin(), one.end() - 1, other.begin(), other.end() - 1).first -
                             one.begin());
}

/// In steps up and down, from one's folder to the other's.
size_t steps_between(const Strings& one, const Strings& other) {
  return one.size() + other.size() - 2 - 2 * shared_folders(one, other);
}

/// By its own name, or by that of the package that it is in.
bool is_among_words(const std::set<std::string>& words, const WorkFile& user, const WorkFile& used) {
  const Strings& path = used.plain.parts;
  const bool is_in_package = shared_folders(path, user.plain.parts) + 1 < path.size();
  return words.contains(stem_of(used)) || (is_in_package && words.contains(path[path.size() - 2]));
}

/// Goes with a solution only if its text names it.
bool is_data(const WorkFile& file) {
  return (file.role == FileRole::document || file.role == FileRole::furniture) &&
         !is_source_code(file.plain.parts.back());
}

}  // namespace

const HelperFinder::Words& HelperFinder::words_in(const WorkFile& file) {
  static const Pattern import_line(
      R"(^[ \t]*(?:#[ \t]*include|from|import|(?:pub )?(?:mod|use)|using)\b|\b(?:require|import|import_module|__import__)[ \t]*\(|\bfrom ["']|;[ \t]*import\b|:[ \t]*(?:import|from)\b)");
  static const Pattern between_words(R"([^\pL\pN_-]+)");
  const auto [known, is_new] = words_.try_emplace(&file);
  Words& words = known->second;
  if (!is_new) return words;
  words.text = file.text();
  for (const std::string& line : lines_of(replace_all(words.text, "\\\n", " "))) {
    const std::string spaced = between_words.replace(line, " ");
    const Strings found = words_of(spaced + " " + replace_all(spaced, "-", " "));
    words.all.insert(found.begin(), found.end());
    if (import_line.found_in(line)) words.imported.insert(found.begin(), found.end());
  }
  return words;
}

bool HelperFinder::imports(const WorkFile& user, const WorkFile& used) {
  return user.plain.parts != used.plain.parts && is_among_words(words_in(user).imported, user, used);
}

/// Of each file that could help, the copy that goes with this copy of `main`.
WorkFiles HelperFinder::versions_for(const WorkFile& main) const {
  WorkFiles by_age;
  std::copy_if(files_.begin(), files_.end(), std::back_inserter(by_age), [&](const WorkFile* file) {
    // Other furniture is in a tool's folder.
    const bool is_own = file->role == FileRole::source || file->role == FileRole::header ||
                        file->role == FileRole::document ||
                        (file->role == FileRole::furniture && is_furniture(file->plain.parts));
    return is_own && (is_data(*file) || main.recipe->is_code(file->plain.parts.back())) &&
           file->plain.parts != main.plain.parts && file->origin.assignment == main.origin.assignment &&
           file->origin.repository == main.origin.repository && file->origin.attempt_time <= main.origin.attempt_time;
  });
  sort_by_age(by_age);
  // The newest copy of a solution goes with the newest copy of each helper.
  const bool is_newest = std::none_of(files_.begin(), files_.end(), [&](const WorkFile* file) {
    return file->origin.repository == main.origin.repository && file->plain.parts == main.plain.parts &&
           file->plain.copy > main.plain.copy;
  });
  const auto fit = [&](const WorkFile* file) {
    return std::tuple(file->origin.attempt_time, shared_folders(file->origin.own_path, main.origin.own_path),
                      is_newest || file->plain.copy <= main.plain.copy);
  };
  std::map<Strings, const WorkFile*> chosen;
  for (const WorkFile* file : by_age) {
    const WorkFile*& best = chosen[file->plain.parts];
    if (best == nullptr || fit(file) >= fit(best)) best = file;
  }
  WorkFiles pool;
  for (const auto& [path, file] : chosen) pool.push_back(file);
  return pool;
}

/// Adds what the chosen files lead to. Of several files with one name, it takes the nearest.
WorkFiles HelperFinder::linked(WorkFiles chosen, const WorkFiles& pool, const Link& link) {
  for (size_t next = 0; next < chosen.size(); ++next) {
    const WorkFile& user = *chosen[next];
    if (is_data(user)) continue;
    const auto steps_to = [&](const WorkFile* file) { return steps_between(user.plain.parts, file->plain.parts); };
    std::map<std::string, const WorkFile*> nearest;
    for (const WorkFile* used : pool) {
      if (used == &user || !link(user, *used)) continue;
      const bool marks_package = stem_of(*used) == "__init__" || stem_of(*used) == "mod" || stem_of(*used) == "index";
      const WorkFile*& best = nearest[marks_package ? used->name : used->plain.parts.back()];
      if (best == nullptr || steps_to(used) < steps_to(best)) best = used;
    }
    for (const auto& [name, used] : nearest) {
      if (std::find(chosen.begin(), chosen.end(), used) == chosen.end()) chosen.push_back(used);
    }
  }
  return chosen;
}

WorkFiles HelperFinder::needed_by(const WorkFile& main, const Question& builds, const Question& stands_alone) {
  const WorkFiles pool = versions_for(main);
  if (pool.empty()) return {&main};
  const auto is_read = [&](const WorkFile& user, const WorkFile& used) {
    const std::string& name = used.plain.parts.back();
    return contains(name, ".") && contains(words_in(user).text, name);
  };
  const auto is_part = [&](const WorkFile& used) { return used.role == FileRole::source && !stands_alone({&used}); };
  const auto is_imported = [&](const WorkFile& user, const WorkFile& used) {
    return is_data(used) ? is_read(user, used) : imports(user, used);
  };
  const auto is_named = [&](const WorkFile& user, const WorkFile& used) {
    return is_imported(user, used) || (used.role == FileRole::source && words_in(user).all.contains(stem_of(used)));
  };
  const auto is_header_or_data = [&](const WorkFile& user, const WorkFile& used) {
    return used.role != FileRole::source && is_imported(user, used);
  };
  const auto is_named_part = [&](const WorkFile& user, const WorkFile& used) {
    return is_named(user, used) && (used.role != FileRole::source || is_part(used));
  };
  const auto is_part_beside = [&](const WorkFile& user, const WorkFile& used) {
    return is_header_or_data(user, used) || (steps_between(main.plain.parts, used.plain.parts) == 0 && is_part(used));
  };
  const auto is_any_part = [&](const WorkFile& user, const WorkFile& used) {
    return is_header_or_data(user, used) || is_part(used);
  };
  // A language that starts from one file finds its modules by name, perhaps only as it runs.
  if (!main.recipe->main_files.empty()) return linked({&main}, pool, is_imported);
  std::set<WorkFiles> tried;
  for (const Link& link :
       std::vector<Link>{is_header_or_data, is_imported, is_named_part, is_part_beside, is_named, is_any_part}) {
    WorkFiles files = linked({&main}, pool, link);
    if (tried.insert(files).second && builds(files)) return files;
  }
  return linked({&main}, pool, is_named_part);
}

std::string lay_out(const WorkFiles& files, const fs::path& folder) {
  size_t shared = SIZE_MAX;
  for (const WorkFile* file : files)
    shared = std::min(shared, shared_folders(files[0]->plain.parts, file->plain.parts));
  const auto name_of_file = [&](const WorkFile* file) {
    return join({file->plain.parts.begin() + static_cast<ptrdiff_t>(shared), file->plain.parts.end()}, "/");
  };
  for (const WorkFile* file : files) {
    const fs::path link = folder / name_of_file(file);
    std::error_code failure;
    fs::create_directories(link.parent_path(), failure);
    fs::create_symlink(file->path, link, failure);
    if (failure && failure != std::errc::file_exists && failure != std::errc::not_a_directory &&
        failure != std::errc::filename_too_long)
      throw JudgeError("cannot lay out " + file->name + ": " + failure.message());
  }
  return name_of_file(files[0]);
}

}  // namespace umpire
