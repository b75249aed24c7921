#include "gradebook/match/class_files.hpp"

#include <set>

#include "gradebook/download/layout.hpp"
#include "gradebook/download/typed_answer.hpp"
#include "gradebook/roster/group_work.hpp"
#include "language/source.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

constexpr int64_t kSecondsToUnpack = 5;
constexpr int64_t kSecondsToDownload = 3600;
constexpr size_t kLargestStudentText = 2 * kMiB;

/// A glob may start at any folder, and may give a file as its student named it.
bool is_matched(const Pattern& glob, const WorkFile& file) {
  for (size_t at = 0; at != std::string::npos; at = file.name.find('/', at + 1)) {
    if (glob.found_in(std::string_view(file.name).substr(at == 0 ? 0 : at + 1))) return true;
  }
  return glob.found_in(join(file.origin.own_path, "/"));
}

/// Whether the glob fits the folder that lies `levels` above the file, and so all that is in it.
bool fits_folder(const Pattern& glob, const WorkFile& file, size_t levels) {
  fs::path folder = file.name;
  for (size_t level = 0; level < levels; ++level) folder = folder.parent_path();
  return is_matched(glob, WorkFile{(folder / "\n").string()});
}

/// A file with no folder of its own, whose name is all that tells its student.
bool is_loose(const WorkFile& file) {
  const Origin& origin = file.origin;
  if (origin.site != CourseSite::none || origin.problem || origin.own_path.size() != 1) return false;
  const std::string folder = fs::path(file.name).parent_path().filename().string();
  return origin.own_path[0].starts_with(origin.student + ".") && !folder.starts_with(origin.student);
}

bool is_in_tools_folder(const WorkFile& file) {
  fs::path folder = file.path;
  for (size_t level = 1; level < file.origin.own_path.size(); ++level) {
    if (is_tools_folder(folder = folder.parent_path())) return true;
  }
  return false;
}

/// The hour in which more than half of the students' files fall, if there is one.
std::optional<int64_t> start_of_crowded_hour(std::vector<int64_t> times) {
  std::sort(times.begin(), times.end());
  for (size_t i = 0; i + times.size() / 2 < times.size(); ++i) {
    if (times[i + times.size() / 2] - times[i] <= kSecondsToDownload) return times[i];
  }
  return {};
}

}  // namespace

std::string WorkFile::text() const {
  try {
    return read_text(path, kLargestStudentText);
  } catch (const UserError&) {
    return "";
  }
}

void sort_by_age(std::vector<const WorkFile*>& files) {
  if (files.empty()) return;
  const auto [oldest, newest] = std::minmax_element(
      files.begin(), files.end(), [](const WorkFile* a, const WorkFile* b) { return a->modified < b->modified; });
  const bool times_tell = (*newest)->modified - (*oldest)->modified > kSecondsToUnpack;
  const auto age = [&](const WorkFile* file) {
    return std::tuple(file->origin.attempt_time, file->origin.upload_number, times_tell ? file->modified : 0,
                      file->plain.copy, file->modified, file->name);
  };
  std::sort(files.begin(), files.end(), [&](const WorkFile* a, const WorkFile* b) { return age(a) < age(b); });
}

bool replaces(const WorkFile& later, const WorkFile& earlier) {
  // The student may have worked in any of them.
  if (later.origin.repository != earlier.origin.repository) return false;
  if (later.origin.attempt_time != earlier.origin.attempt_time || later.plain.parts == earlier.plain.parts) return true;
  if (is_named_as_backup(later.plain.parts) && !is_named_as_backup(earlier.plain.parts)) return false;
  const bool came_apart =
      later.modified - earlier.modified > kSecondsToUnpack || later.origin.upload_number > earlier.origin.upload_number;
  return came_apart && without_version(later.plain.parts.back()) == without_version(earlier.plain.parts.back());
}

/// What the policy says of one file.
struct ClassFiles::Ruled {
  const Yaml* student = nullptr;
  const Recipe* language = nullptr;
  /// A rule gives its problem, and names it alone.
  bool is_the_answer = false;
  /// All that its student handed in is ignored, as a model's or a teaching assistant's folder may be.
  bool is_nobodys = false;
};

ClassFiles::ClassFiles(const ClassSources& sources, const ProblemNames& names, const Policy& policy,
                       const StopToken& stop)
    : has_toolchain_(sources.has_toolchain) {
  for (const fs::path& path : sources.downloads) add_download(path, sources, names, stop);
  tell_assignments_apart(names);
  share_group_work(sources.roster, policy, files_);
  const std::vector<Ruled> rules = apply_rules(policy);
  const Recipe* language = sources.language.empty() ? nullptr : &recipe_named(sources.language);
  const RosterIndex index(sources.roster);
  std::vector<Origin> origins;
  for (size_t i = 0; i < files_.size(); ++i) {
    stop.throw_if_stopped();
    WorkFile& file = files_[i];
    const bool may_lack_language =
        file.origin.is_typed || (file.origin.problem && language_of(file.plain.parts.back()) == nullptr);
    const Recipe* told = rules[i].language == nullptr && may_lack_language ? language : rules[i].language;
    find_role(file, told, rules[i].is_the_answer, names);
    // A roster or a README beside the submissions is not a student.
    const bool is_paper = file.role == FileRole::document || file.role == FileRole::furniture;
    if (is_loose(file) && is_paper && index.named(file.origin.student, Closeness::respelled).empty())
      file.origin.student.clear();
    if (rules[i].student == nullptr && !(file.role == FileRole::ignored && rules[i].is_nobodys))
      origins.push_back(file.origin);
  }
  list_ = ClassList(origins, sources.roster);
  for (size_t i = 0; i < files_.size(); ++i) {
    const Yaml* named = rules[i].student;
    const bool is_new = named != nullptr && sources.roster.empty() && list_.called(decode_name(named->text())).empty();
    files_[i].student = named == nullptr ? list_.student_of(files_[i].origin)
                        : is_new         ? list_.add(decode_name(named->text()))
                                         : student_meant_by(*named, list_);
  }
  find_arrivals(sources.roster, index);
  for (WorkFile& file : files_) {
    if (file.is_draft && policy.drafts == Drafts::ignored) file.role = FileRole::ignored;
    file.is_draft = file.is_draft && policy.drafts == Drafts::undecided;
  }
}

void ClassFiles::add_download(const fs::path& path, const ClassSources& sources, const ProblemNames& names,
                              const StopToken& stop) {
  const Download& download = downloads_.emplace_back(path, stop);
  Listing listing{download.name(), download.is_archive()};
  for (const DownloadedFile& file : download.files()) {
    listing.paths.push_back(file.parts);
    listing.paths.back().back() = without_text_ending(file.parts.back());
  }
  Strings logins;
  for (const RosterEntry& entry : sources.roster) append(logins, entry.logins);
  Layout layout = read_layout(listing, names, logins);
  std::string given = decode_name(path.lexically_normal().string());
  if (given.size() > 1 && given.ends_with('/')) given.pop_back();
  layouts_.push_back({given, layout.name});
  const bool is_alone = sources.downloads.size() == 1;
  auto origin = layout.origins.begin();
  for (const DownloadedFile& from : download.files()) {
    WorkFile& file =
        files_.emplace_back(WorkFile{(is_alone ? "" : given + "/") + from.name(), from.path, std::move(*origin++)});
    file.plain = plain_path_of(file.origin);
    file.fault = from.fault;
    file.modified = from.modified;
    // What is in a student's archive came when the archive did.
    const bool is_in_own_archive =
        from.archive_depth > 0 && from.archive_depth + file.origin.own_path.size() >= from.parts.size();
    file.arrival.file_time = is_in_own_archive ? from.archive_modified : from.modified;
    file.likely_problem = names.mentioned_in(file.origin.assignment);
    if (!file.likely_problem) file.likely_problem = names.mentioned_in(download.name());
    file.origin.assignment.insert(0, given + "/");
  }
}

/// Where there are several assignments, one that is named for a problem holds answers to that problem alone.
void ClassFiles::tell_assignments_apart(const ProblemNames& names) {
  std::set<std::optional<size_t>> named;
  for (const WorkFile& file : files_) named.insert(file.likely_problem);
  named.erase(std::nullopt);
  for (WorkFile& file : files_) {
    Origin& origin = file.origin;
    if (names.ids().size() == 1) origin.assignment.clear();
    if (named.size() < 2 || !file.likely_problem || !origin.lesson.empty()) continue;
    if (origin.problem != file.likely_problem) {
      file.misplaced_answer_to = origin.problem;
      origin.naming = Naming::by_folder;
    }
    origin.problem = file.likely_problem;
    origin.assignment = names.ids()[*file.likely_problem];
  }
}

std::vector<ClassFiles::Ruled> ClassFiles::apply_rules(const Policy& policy) {
  std::vector<Ruled> ruled(files_.size());
  for (const std::string& glob : policy.ignored) {
    const Pattern pattern = glob_pattern(decode_name(glob));
    for (size_t i = 0; i < files_.size(); ++i) {
      WorkFile& file = files_[i];
      if (!is_matched(pattern, file)) continue;
      file.role = FileRole::ignored;
      if (is_loose(file) || fits_folder(pattern, file, file.origin.own_path.size())) ruled[i].is_nobodys = true;
    }
  }
  for (const FileRule& rule : policy.answers) {
    const Pattern pattern = glob_pattern(decode_name(rule.file.text()));
    std::set<std::pair<std::string, std::string>> senders;
    for (size_t i = 0; i < files_.size(); ++i) {
      WorkFile& file = files_[i];
      if (!is_matched(pattern, file)) continue;
      senders.insert(file.origin.group.empty() ? std::pair(file.origin.student, file.origin.account)
                                               : std::pair(file.origin.group, std::string()));
      const bool names_it = !fits_folder(pattern, file, 1);
      if (rule.student) ruled[i].student = &rule.student;
      if (rule.language != nullptr && (names_it || file.origin.is_typed)) ruled[i].language = rule.language;
      if (!rule.problem) continue;
      ruled[i].is_the_answer = names_it && !contains(fs::path(rule.file.text()).filename().string(), "*");
      file.origin.problem = rule.problem;
      file.misplaced_answer_to.reset();
      file.origin.naming = ruled[i].is_the_answer ? Naming::by_policy : std::max(file.origin.naming, Naming::by_folder);
    }
    if (rule.student && senders.size() > 1)
      rule.file.fail(say("`{}` fits the files of {} senders. Give the whole name that --dry-run shows.",
                         rule.file.text(), senders.size()));
    if (senders.empty())
      rule.file.fail(say("no file is called `{}`. Use a name that --dry-run shows.", rule.file.text()));
  }
  return ruled;
}

void ClassFiles::find_role(WorkFile& file, const Recipe* language, bool is_ruled, const ProblemNames& names) {
  const Origin& origin = file.origin;
  const std::string& name = file.plain.parts.back();
  const auto role_by_name = [&] {
    if (file.role == FileRole::ignored && !is_ruled) return FileRole::ignored;
    if (origin.own_path.back().empty()) return FileRole::empty;
    if (!is_ruled && (is_furniture(file.plain.parts) || is_in_tools_folder(file))) return FileRole::furniture;
    if (!origin.lesson.empty() && !origin.problem) return FileRole::other_problem;
    if (!file.fault.empty() || is_unopened_archive(name)) return FileRole::unreadable;
    if (origin.is_typed) return FileRole::typed;
    if (language == nullptr && !foreign_language_of(name).empty()) return FileRole::unsupported;
    if (is_header(name)) return FileRole::header;
    const bool is_told = language != nullptr && !origin.is_receipt && may_hold_code(name);
    return language_of(name) != nullptr || is_told ? FileRole::source : FileRole::document;
  };
  file.role = role_by_name();
  if (!is_ruled && !foreign_language_of(name).empty() && file.role == FileRole::source)
    file.role = FileRole::unsupported;
  if (file.role == FileRole::unsupported)
    file.fault = foreign_language_of(name) + " is not supported, so it is not graded";
  if (file.role == FileRole::unreadable && file.fault.empty()) file.fault = "only zip and tar archives are opened";
  try {
    if (file.role == FileRole::typed) {
      const std::string text = read_typed_answer(file.path);
      write_file(file.path = typed_.path() / std::to_string(&file - files_.data()) / "typed", text);
      file.role = trim(text).empty() ? FileRole::empty : language != nullptr ? FileRole::source : FileRole::typed;
    }
    if (file.role != FileRole::source) return;
    const Recipe* by_name = language_of(file.path) == nullptr ? language_of(name) : nullptr;
    const Recipe* told = language != nullptr ? language : by_name;
    file.recipe =
        load_source(file.path, {told != nullptr ? told->id : "", kLargestStudentText, false, has_toolchain_}).recipe;
    const bool is_test = is_named_as_test(file.plain.parts) && !names.named_by(fs::path(name).stem().string());
    if (!is_ruled && is_test && uses_test_framework(file.text())) file.role = FileRole::test;
  } catch (const UnsupportedLanguage& error) {
    file.role = FileRole::unsupported;
    file.fault = error.language() + " is not supported, so it is not graded";
  } catch (const UserError& error) {
    file.role = FileRole::unreadable;
    file.fault = replace_all(error.what(), file.path.string() + ": ", "");
  }
}

void ClassFiles::find_arrivals(const Roster& roster, const RosterIndex& index) {
  std::map<std::string, std::map<size_t, int64_t>> times;
  for (const WorkFile& file : files_) {
    if (!file.student || file.role != FileRole::source) continue;
    int64_t& latest = times[file.origin.assignment][*file.student];
    latest = std::max(latest, file.arrival.file_time);
  }
  std::map<std::string, std::optional<int64_t>> crowded;
  for (const auto& [assignment, by_student] : times) {
    std::vector<int64_t> all;
    for (const auto& [student, time] : by_student) all.push_back(time);
    crowded[assignment] = start_of_crowded_hour(all);
  }
  for (WorkFile& file : files_) {
    const Origin& origin = file.origin;
    Arrival& arrival = file.arrival;
    const std::optional<int64_t> hour = crowded[origin.assignment];
    arrival.file_time_is_doubtful = origin.site == CourseSite::classroom || origin.site == CourseSite::canvas ||
                                    (hour && std::abs(arrival.file_time - *hour) <= kSecondsToDownload);
    arrival.stated = parse_clock_time(origin.attempt_time);
    if (origin.site == CourseSite::canvas) arrival.is_marked_late = origin.is_late;
    if (origin.site != CourseSite::moodle) continue;
    // The list does not know a sender all of whose files the policy has placed.
    const std::optional<size_t> row = index.with_account(origin.site, origin.account);
    if (!row || !(list_.student_of(origin) ? list_.is_on_own_sheet(origin) : row == file.student)) continue;
    arrival.stated = roster[*row].handed_in;
    arrival.extension = roster[*row].extension;
    // The sheet has a time that could not be read, and a file's own is then only that of the download.
    if (!arrival.stated && roster[*row].has_handed_in) arrival.file_time_is_doubtful = true;
    file.is_draft = roster[*row].is_draft;
    if (roster[*row].is_late) arrival.is_marked_late = true;
  }
}

}  // namespace umpire
