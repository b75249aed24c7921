// A backup of a Baekjoon account by boj-vault: solved/NUMBER/problem.{html,json}, and submissions/NUMBER/ID.{json,EXT}.

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>

#include "library/source_kind.hpp"
#include "support/encoding.hpp"
#include "support/json_depth.hpp"

namespace umpire {
namespace {

const Strings kPageFolders = {"solved", "authored", "reviewed", "corrected", "dataadded"};
/// The backup lists these badges among the tags.
const Strings kBadges = {"성공",       "부분 성공", "실패",        "다국어",     "원문",      "원문과 다름",
                         "보기",       "점수",      "스페셜 저지", "서브태스크", "언어 제한", "함수 구현",
                         "인터랙티브", "투 스텝",   "번외",        "전체 채점"};
constexpr int kDeepestBackupRecord = 8;

bool is_number(const std::string& text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string::npos;
}

/// A link is left alone: it could lead to any file of the user's.
bool is_plain_file(const fs::path& file) {
  std::error_code ignored;
  return fs::is_regular_file(fs::symlink_status(file, ignored));
}

fs::path backup_top(const fs::path& root) { return is_folder(root / "output") ? root / "output" : root; }

/// Empty if it has none.
fs::path page_folder(const fs::path& top, const std::string& number) {
  for (const std::string& kind : kPageFolders) {
    if (fs::path folder = top / kind / number;
        is_plain_file(folder / "problem.json") || is_plain_file(folder / "problem.html"))
      return folder;
  }
  return {};
}

/// One of the backup's JSON files.
class BackupRecord {
 public:
  BackupRecord() = default;
  explicit BackupRecord(const fs::path& file) {
    const std::string text = read_text(file);
    if (json_depth(text) <= kDeepestBackupRecord) fields_ = nlohmann::json::parse(text, nullptr, false);
    if (!fields_.is_object() || fields_.empty())
      throw UserError(say("{}: is cut short or damaged. Copy it from the backup again.", file.string()));
  }

  std::string text(const char* key) const {
    return fields_.contains(key) && fields_[key].is_string() ? fields_[key].get<std::string>() : "";
  }

  Strings texts(const char* key) const {
    Strings all;
    for (const nlohmann::json& item : fields_.value(key, nlohmann::json::array())) {
      if (item.is_string()) all.push_back(item);
    }
    return all;
  }

 private:
  nlohmann::json fields_ = nlohmann::json::object();
};

/// What is saved of one problem's page. Either file may be missing.
struct SavedPage {
  BackupRecord record;
  std::string html;
  std::vector<fs::path> files;
};

SavedPage read_saved(const fs::path& folder) {
  SavedPage saved;
  if (const fs::path file = folder / "problem.json"; !folder.empty() && is_plain_file(file))
    saved.record = BackupRecord(saved.files.emplace_back(file));
  if (const fs::path file = folder / "problem.html"; !folder.empty() && is_plain_file(file)) {
    saved.html = read_text(saved.files.emplace_back(file), kLargestPage);
    // Its last example could be cut anywhere.
    if (trim(saved.html).empty() || (contains(saved.html, "<html") && !contains(saved.html, "</html>")))
      throw UserError(say("{}: is cut short or damaged. Copy it from the backup again.", file.string()));
  }
  return saved;
}

/// Oldest first. One that cannot be read is named in `faults`.
std::vector<PastAttempt> attempts_in(const fs::path& folder, double full_score, Messages& faults) {
  std::map<std::pair<size_t, std::string>, PastAttempt> by_id;
  const std::vector<fs::path> files = list_folder(folder);
  const auto entry_of = [&](const fs::path& file) -> PastAttempt& {
    const std::string id = file.stem().string();
    return by_id.try_emplace({id.size(), id}, PastAttempt{id, {}, {}, "", "", "OTHER"}).first->second;
  };
  for (const fs::path& file : files) {
    if (!is_number(file.stem().string()) || !is_plain_file(file)) continue;
    PastAttempt& attempt = entry_of(file);
    if (file.extension() != ".json") {
      attempt.source = file;
      continue;
    }
    try {
      const BackupRecord record(file);
      attempt.language_name = record.text("language");
      attempt.language = baekjoon_language(attempt.language_name);
      attempt.result = record.text("result");
      attempt.verdict = baekjoon_verdict(attempt.result, full_score);
      attempt.sent_at = record.text("submittedAt");
      attempt.problem_title = record.text("problemTitle");
    } catch (const UserError& error) {
      faults.push_back(error.message());
    }
  }
  std::vector<PastAttempt> attempts;
  attempts.reserve(by_id.size());
  for (auto& [id, attempt] : by_id) attempts.push_back(std::move(attempt));
  return attempts;
}

Page page_from(const SavedPage& saved, const std::string& number) {
  const std::string origin = saved.files.back().string();
  const Html html(saved.html, origin);
  Page page = html.has("#problem-body") ? read_pages(saved.html, origin).at(0) : Page{origin};
  const BackupRecord& record = saved.record;
  page.number = number;
  page.url = "https://www.acmicpc.net/problem/" + number;
  if (!record.text("title").empty()) page.title = record.text("title");
  page.has_checker |= has(record.texts("tags"), "스페셜 저지");
  page.level = baekjoon_level_on(saved.html);
  if (page.time_seconds == 0) {
    take_limit_cells(page, record.text("timeLimit"), record.text("memoryLimit"));
    if (page.language_limits) take_listed_limits(html, *page.language_limits);
  }
  if (page.statement.empty()) {
    page.statement = Html("<h2>문제</h2>" + record.text("description") + "<h2>입력</h2>" + record.text("inputDesc") +
                              "<h2>출력</h2>" + record.text("outputDesc"),
                          origin)
                         .document("body");
    assign_sections(page.statement);
  }
  for (size_t i = 1; html.has(fmt::format("#sample-output-{}", i)); ++i) {
    page.examples.push_back({with_final_newline(html.raw_text(fmt::format("#sample-input-{}", i))),
                             with_final_newline(html.raw_text(fmt::format("#sample-output-{}", i)))});
  }
  return page;
}

std::vector<LibraryEntry> scan_backup(const fs::path& root) {
  const fs::path top = backup_top(root);
  std::map<std::string, std::string> stamps;
  for (const std::string& kind : kPageFolders) {
    for (const fs::path& folder : list_folder(top / kind)) {
      const std::string stamp =
          stamp_of(folder.string() + "/problem.json") + stamp_of(folder.string() + "/problem.html");
      if (!stamp.empty()) stamps[folder.filename().string()] += stamp;
    }
  }
  for (const fs::path& folder : list_folder(top / "submissions")) {
    for (const fs::path& file : list_folder(folder)) {
      if (file.native().ends_with(".json")) stamps[folder.filename().string()] += stamp_of(file.string());
    }
  }
  std::vector<LibraryEntry> found;
  for (auto& [number, stamp] : stamps) {
    if (is_number(number)) found.push_back({.folder = number, .stamp = std::move(stamp)});
  }
  return found;
}

/// Of "2023년 5월 16일 00:43:02", or of the same in ISO's spelling; else empty.
std::string day_sent(const PastAttempt& attempt) {
  static const Pattern date(R"(\A(\d{4})\D+(\d\d?)\D+(\d\d?))");
  const auto found = date.find(attempt.sent_at);
  return found.empty() ? "" : fmt::format("{}-{:0>2}-{:0>2}", found[1], found[2], found[3]);
}

void describe_backup(const fs::path& root, LibraryEntry& entry) {
  const fs::path top = backup_top(root);
  entry.name = library_name("boj", entry.folder);
  const SavedPage saved = read_saved(page_folder(top, entry.folder));
  entry.title = saved.record.text("title");
  entry.level = baekjoon_level_on(saved.html);
  entry.level_name = baekjoon_level_name(entry.level);
  entry.tags = saved.record.texts("tags");
  std::erase_if(entry.tags, [](const std::string& tag) { return has(kBadges, tag); });
  Messages faults;
  const JoinedProblem titled{.page = Page{.title = entry.title}};
  for (const PastAttempt& attempt :
       attempts_in(top / "submissions" / entry.folder, baekjoon_full_score(saved.html), faults)) {
    if (titled.is_for_it(attempt)) entry.add_try(day_sent(attempt), attempt.verdict == "AC");
    if (entry.title.empty()) entry.title = attempt.problem_title;
  }
  if (has(saved.record.texts("tags"), "성공")) entry.status = Status::solved;
  if (!faults.empty()) throw UserError(faults[0]);
}

void contribute_backup(const fs::path& root, const LibraryEntry& entry, JoinedProblem& problem) {
  const fs::path top = backup_top(root);
  const SavedPage saved = read_saved(page_folder(top, entry.folder));
  if (!saved.files.empty() && (!problem.page_shows_judging || !problem.page || problem.page->examples.empty())) {
    problem.page = page_from(saved, entry.folder);
    problem.page_files = saved.files;
    problem.page_shows_judging = true;
    const fs::path picture = saved.files[0].parent_path() / "problem.png";
    const auto has_picture = [&](const char* part) { return contains(saved.record.text(part), "<img"); };
    if (is_plain_file(picture) &&
        std::ranges::any_of(std::array{"description", "inputDesc", "outputDesc", "hint"}, has_picture))
      problem.page_picture = picture;
  }
  for (PastAttempt& attempt :
       attempts_in(top / "submissions" / entry.folder, baekjoon_full_score(saved.html), problem.warnings))
    problem.attempts.push_back(std::move(attempt));
}

}  // namespace

std::vector<PastAttempt> attempts_in_backup(const fs::path& root, const LibraryEntry& problem) {
  const fs::path top = backup_top(root);
  const fs::path page = page_folder(top, problem.folder) / "problem.html";
  Messages unused;
  return attempts_in(top / "submissions" / problem.folder,
                     baekjoon_full_score(page.has_parent_path() && is_plain_file(page) ? read_file(page) : ""), unused);
}

const SourceKind kBackupSource = {"boj-vault", scan_backup, describe_backup, contribute_backup};

}  // namespace umpire
